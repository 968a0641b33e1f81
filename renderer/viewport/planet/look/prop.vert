uniform float spriteCount;
uniform float sizePx;
uniform float forward;

// The place and its lift.
in vec4 foot;
in vec3 tint;
// The sprite, and a share of the size.
in vec2 look;

out vec2 inAtlas;
out vec3 light;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  float facing = isMap ? 1.0 : smoothstep(0.12, 0.3, dot(foot.xyz, towardEye));
  float size = sizePx / pixelsPerRadius * look.y * facing;
  vec4 at = viewMatrix * vec4(placed(foot.xyz, foot.w, longitudeOf(foot.xyz)), 1.0);
  // It is brought forward, clear of the slope that it stands on. On the map, the lower stand before the higher.
  at.z += forward + (isMap ? 0.5 - 0.1 * at.y : 2.0 * sizePx / pixelsPerRadius);
  at.xy += size * (corner - vec2(0.5, 0.2));
  inAtlas = vec2((look.x + corner.x) / spriteCount, corner.y);
  light = tint * mix(1.0, daylightAt(foot.xyz), 0.6);
  gl_Position = projectionMatrix * at;
}
