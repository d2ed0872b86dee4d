uniform sampler2D u_picture; // premultiplied

in vec3 v_at;
out vec4 color;

void main() {
	// The bias takes back the blur of blending two mipmaps.
	color = texture(u_picture, v_at.xy, -.5) * v_at.z;
}
