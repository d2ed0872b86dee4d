// One view.Piece an instance. PLACE is the name of its first attribute, and FIRST its location.
uniform mat3 u_camera;
uniform float u_pixel;             // in the camera's units
uniform vec4 u_strips[2 * STRIPS]; // art.Atlas.Table
uniform vec2 u_atlas;              // its size in pixels

layout(location = FIRST) in vec3 PLACE;   // x, y, radius
layout(location = SECOND) in vec2 a_turn; // cos, sin
layout(location = THIRD) in vec3 a_look;  // strip, mood, flash

out vec2 v_at;    // on the unit disc, not turned
out vec4 v_cells; // where the surface and the face lie in the atlas
// These are the same at each corner. Declaring them flat takes a slow path on Apple's GPUs.
out vec4 v_rim;  // colour, and width in pixels
out vec4 v_look; // radius in pixels, mip level, shadow, flash
out float v_face;
out float v_style; // 1 for a picture in a rim, -1 for a sprite with its own outline, 0 for our own art

void main() {
	int strip = 2 * int(a_look.x);
	vec4 cell = u_strips[strip];
	float radius = PLACE.z / u_pixel;
	vec2 turn = normalize(a_turn + vec2(1e-9, 0)); // interpolation shortens it
	vec4 rim = u_strips[strip + 1];
	// The quad turns with the piece, so it shows one cell. A disc needs half a pixel more for its soft edge.
	vec2 corner = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2. - 1.) * (1. + .5 / radius * step(0., rim.a));
	v_at = mat2(turn, -turn.y, turn.x) * corner;

	// The disc stops just short of its cell's edge, where the neighbours bleed in.
	vec2 texel = cell.xy + corner * (cell.z - .5);
	v_cells = vec4(texel, texel.x + 2. * cell.z * (1. + a_look.y), texel.y) / u_atlas.xyxy;
	// A picture's rim keeps a width that shows, however small the piece. Ours is a hairline.
	float hairline = min(sqrt(radius) * .36, radius * .1), wide = max(radius * rim.a, min(2.4, radius * .4));
	v_rim = vec4(rim.rgb, rim.a > 0. ? wide : hairline);
	v_style = sign(rim.a);
	v_look = vec4(radius, max(floor(log2(cell.z / radius) - .25), 0.), cell.w, a_look.z);
	// A face a few pixels wide is only dirt. A plain ball's is its colour.
	v_face = strip == 2 * BALL ? 1. : smoothstep(3., 6., radius);
	gl_Position = vec4((u_camera * vec3(PLACE.xy + v_at * PLACE.z, 1)).xy, 0, 1);
}
