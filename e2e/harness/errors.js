// Keeps a tab's errors where they outlast a reload, in a browser whose driver does not report its console.
{
	const note = (error) => {
		sessionStorage.harnessErrors = JSON.stringify([
			...JSON.parse(sessionStorage.harnessErrors ?? "[]"),
			String(error),
		]);
	};
	console.error = (...words) => note(words.join(" "));
	addEventListener("unhandledrejection", ({ reason }) => note(reason));
	addEventListener(
		"error",
		({ message, target }) => note(message ?? `${target.src ?? target.href} did not load`),
		{ capture: true },
	);
}
