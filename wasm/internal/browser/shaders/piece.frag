// The surface turns with the body; the light, from the upper left, does not.
uniform sampler2D u_sprites;
uniform float u_straight; // 1 to leave the colour not premultiplied

in vec2 v_at;
in vec4 v_cells;
in vec4 v_rim, v_look;
in float v_face, v_style;
out vec4 color;

void main() {
	float radius = v_look.x, shadow = v_look.z, flash = v_look.w;
	float r = length(v_at), depth = (1. - r) * radius; // pixels inside the edge

	vec4 surface = textureLod(u_sprites, v_cells.xy, v_look.y);
	vec4 face = textureLod(u_sprites, v_cells.zw, v_look.y) * v_face;
	vec3 c = surface.rgb / max(surface.a, .01) * (1. - face.a) + face.rgb;

	// A crescent of night, and within it light thrown back from the pile.
	float away = length(v_at - vec2(-.2, .26));
	float night = .55 * smoothstep(.98, 1.04, away) + .45 * smoothstep(.55, 1.2, away);
	c *= 1. - night * shadow * vec3(.22, .27, .14);
	c += smoothstep(.84, .97, r) * smoothstep(1.1, 1.3, away) * vec3(.16, .12, .13) * min(v_style + 1. + shadow, 1.);

	// The glint is an arc that follows the limb.
	vec2 glint = vec2((r - .83) * 17., dot(v_at, vec2(.8, .6)) * 4.4);
	float gloss = clamp((1. - dot(glint, glint)) * min(radius * .04 + .5, 4.), 0., 1.) * step(v_at.x, v_at.y);
	c = mix(c, vec3(1), gloss * .62 * shadow * (1. - abs(v_style)));

	// A picture's rim darkens at its outer edge, to stand out from any backdrop.
	vec3 rim = v_rim.rgb * (1. - .4 * max(v_style, 0.) * clamp(v_rim.a * .22 + .5 - depth, 0., 1.));
	c = mix(rim, c, max(clamp(depth - v_rim.a + .5, 0., 1.), -v_style));
	c = flash > 0. ? mix(c, vec3(1, .99, .92), flash) : mix(c, vec3(1, .13, .27), -flash * smoothstep(.5, .95, r));
	float cover = v_style < -.5 ? surface.a : clamp(depth + .5, 0., 1.);
	color = vec4(c * max(cover, u_straight), cover);
}
