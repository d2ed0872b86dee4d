// One art.Stamp, upright.
uniform mat3 u_camera;

layout(location = 0) in vec4 a_box; // x, y, and half of each side
layout(location = 1) in float a_opacity;

out vec3 v_at; // in the picture, from its top left; then the opacity

void main() {
	vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
	v_at = vec3(corner.x, 1. - corner.y, a_opacity);
	gl_Position = vec4((u_camera * vec3(a_box.xy + (corner * 2. - 1.) * a_box.zw, 1)).xy, 0, 1);
}
