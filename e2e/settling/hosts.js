// The ways of a host page, which runs those that its address names: ?cover&throw.

const game = document.querySelector("accrete-game");

function overlay(id, style) {
	const element = document.body.appendChild(document.createElement("div"));
	element.id = id;
	element.style.cssText = `position: fixed; inset: 0; background: #fff; ${style}`;
	element.addEventListener("pointerdown", () => console.error(`${id} was pressed`));
}

const style = (css) => () => {
	game.style.cssText += css;
};

const later = (job) => () => game.ready.then(() => setTimeout(job, 3000));

const ways = {
	scroll() {
		setInterval(() => scrollTo(0, 0), 5);
		setInterval(() => game.nextElementSibling.scrollIntoView({ behavior: "smooth" }), 70);
		setInterval(() => {
			document.documentElement.scrollTop += 300;
		}, 11);
	},
	throw: () => setTimeout(() => JSON.parse("an advert")),
	alert: later(() => alert("Subscribe!")),
	pause: () => setInterval(() => game.pause(), 200),
	banner: () => overlay("cookies", "top: auto; height: 130px"),
	splash() {
		overlay("splash", "");
		later(() => document.getElementById("splash").remove())();
	},
	spot: () => overlay("spot", "inset: 45% 40%"),
	tilt: style("transform: perspective(500px) rotateY(25deg) rotate(170deg) scale(0.85); filter: sepia(1)"),
	tall: style("width: 700px; height: 900px"),
	restartOnce: later(() => game.restart({ mode: "grand" })),

	cover: later(() => overlay("newsletter", "")),
	veil: () => overlay("veil", "pointer-events: none"),
	glass: () => overlay("glass", "background: none"),
	clip: style("clip-path: inset(50%)"),
	fold: style("display: none"),
	fade: style("opacity: 0"),
	shrink: style("transform: scale(0.3)"),
	misname: () => game.setAttribute("theme", "sepia"),
	swallow: () => {
		for (const type of ["pointerdown", "pointerup"])
			addEventListener(type, (event) => event.stopPropagation(), true);
	},
	link: () => game.addEventListener("pointerdown", () => location.assign("/fill.css")),
	crash: later(() => {
		WebGL2RenderingContext.prototype.getParameter = () => {
			throw new Error("the driver gave up");
		};
		game.step(1);
	}),

	restartAlways: () => game.ready.then(() => setInterval(() => game.restart({ mode: "grand" }), 700)),
	leave: later(() => location.assign("/fill.css")),
};

for (const name of new URLSearchParams(location.search).keys()) ways[name]();
