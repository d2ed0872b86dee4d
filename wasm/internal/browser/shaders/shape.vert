// One paint.Shape an instance, on a quad that just covers it.
uniform mat3 u_camera;
uniform float u_pixel; // in the camera's units
uniform vec4 u_boards[2]; // x, y, width and height of each, of two

layout(location = 0) in vec4 a_frame; // x, y, scale, limit
layout(location = 1) in vec4 a_place; // x, y, cos, sin
layout(location = 2) in vec4 a_size;  // w, h, kind, blur
layout(location = 3) in vec4 a_form;
layout(location = 4) in vec4 a_style; // curve, outline, pinch, dash
layout(location = 5) in vec4 a_within;
layout(location = 6) in vec4 a_without;
layout(location = 7) in vec4 a_top;
layout(location = 8) in vec4 a_bottom;

out vec4 v_at; // in the shape's own axes, then in its frame's
// These are the same at each corner. Declaring them flat takes a slow path on Apple's GPUs.
out vec4 v_size, v_form, v_style, v_within, v_without, v_top, v_bottom;
out vec3 v_frame; // the place in its crop, from -1 to 1, which does vary; then a pixel's size

void main() {
	float pixel = u_pixel / a_frame.z, w = a_size.x, h = a_size.y, curve = a_style.x;
	vec2 reach = vec2(w + h), middle = vec2(0);
	if (a_size.z == 0.) reach = a_size.xy * (1. + a_form.x * (1. + a_form.w));
	if (a_size.z == 1.) {
		reach = vec2(w, 0);
		if (curve != 0.) {
			float angle = w * abs(curve);
			middle.y = (1. - cos(angle)) / curve / 2.;
			reach = vec2(sin(min(angle, 1.5708)) / abs(curve), abs(middle.y));
		}
		reach += h * max(1., 1. - a_form.w) + a_form.x;
	}
	vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2. - 1.;
	vec2 own = middle + corner * (reach + a_size.w + a_style.y + pixel);
	vec2 at = a_place.xy + mat2(a_place.zw, -a_place.w, a_place.z) * own;

	v_at = vec4(own, at);
	v_size = a_size;
	v_form = a_form;
	v_style = a_style;
	v_within = a_within;
	v_without = a_without;
	v_top = a_top;
	v_bottom = a_bottom;
	vec2 seen = a_frame.xy + at * a_frame.z;
	vec4 board = u_boards[int(a_frame.w < -1.)];
	v_frame = vec3(a_frame.w > 0. ? at / a_frame.w : a_frame.w < 0. ? (seen - board.xy) / board.zw * 2. - 1. : vec2(0), pixel);
	gl_Position = vec4((u_camera * vec3(seen, 1)).xy, 0, 1);
}
