// Each function gives the distance to an edge, negative inside.
in vec4 v_at;
in vec4 v_size, v_form, v_style, v_within, v_without, v_top, v_bottom;
in vec3 v_frame;
out vec4 color;

const float TINY = 1e-6;

float ellipse(vec2 p, vec2 radii) {
	vec2 q = p / radii + TINY;
	float k = length(q);
	return k * (k - 1.) / length(q / radii);
}

float oval(vec2 p, float angle) {
	float lobes = cos(angle * v_form.y + v_form.z) + v_form.w * cos(angle * (v_form.y - 2.) + v_form.z * 3.);
	return ellipse(p, v_size.xy * (1. + v_form.x * lobes));
}

// p is along the stroke and across it.
float stroke(vec2 p) {
	float w = v_size.x, dash = v_style.w;
	float along = clamp(p.x, -w, w), t = along / (w + TINY);
	float phase = along * v_form.y + v_form.z, slope = v_form.x * v_form.y * cos(phase);
	float across = (p.y - v_form.x * sin(phase)) * inversesqrt(1. + slope * slope * step(v_size.y * v_form.y, 1.));
	float beyond = abs(p.x - along);
	if (dash > 0.) beyond = max(beyond, abs(fract(p.x / dash + .5) - .5) * dash - max(dash * .28 - v_size.y, 0.));
	return length(vec2(beyond, across)) - v_size.y * (1. - v_form.w * (t + 1.) / 2.) * (1. - v_style.z * t * t);
}

float star(vec2 p, float angle) {
	float wedge = 3.1415927 / v_form.x, a = abs(mod(angle + wedge, 2. * wedge) - wedge);
	vec2 tip = vec2(v_size.x, 0), q = length(p) * vec2(cos(a), sin(a)) - tip;
	vec2 edge = v_size.x * v_form.y * vec2(cos(wedge), sin(wedge)) - tip;
	float d = length(q - edge * clamp(dot(q, edge) / dot(edge, edge), 0., 1.));
	return d * sign(q.x * edge.y - q.y * edge.x) - v_size.y;
}

void main() {
	vec2 p = v_at.xy, at = v_at.zw;
	float kind = round(v_size.z), curve = v_style.x, outline = v_style.y, pixel = v_frame.z;

	// One arctangent serves all kinds: about the arc's centre, or about the shape's own.
	vec2 spoke = curve == 0. ? p : vec2(p.x * curve, 1. - p.y * curve);
	float angle = atan(spoke.x, spoke.y + TINY);
	if (curve != 0.) p = vec2(angle, 1. - length(spoke)) / curve;

	float d = kind == 0. ? oval(p, angle) : kind == 1. ? stroke(p) : star(p, angle);
	float girth = kind == 2. ? v_size.x : v_size.y;
	float height = clamp(p.y / girth * .5 + .5, 0., 1.);
	if (outline > 0.) {
		d = abs(d) - outline;
		girth = outline;
	}
	if (v_within.z > 0.) d = max(d, ellipse(at - v_within.xy, v_within.zw));
	if (v_without.z > 0.) d = max(d, -ellipse(at - v_without.xy, v_without.zw));

	float soft = v_size.w + pixel * .7;
	float cover = (1. - smoothstep(-soft, soft, d)) * min(1., 3. * girth / pixel);
	cover *= step(max(abs(v_frame.x), abs(v_frame.y)), 1.);

	// Half a level of dither keeps wide gradients from banding.
	color = mix(v_bottom, v_top, height);
	color.rgb += (fract(dot(gl_FragCoord.xy, vec2(.7548777, .5698403))) - .5) / 255.;
	// A negative opacity marks light, which hides little of what it falls on.
	float opacity = abs(color.a) * cover;
	color = vec4(color.rgb, color.a < 0. ? .3 : 1.) * opacity;
}
