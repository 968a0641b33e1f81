// In radii.
uniform float size;

// The place and its lift; the colour and a share of the size.
in vec4 foot;
in vec4 look;

out vec3 color;

void main() {
  vec3 east = eastAt(foot.xyz);
  mat3 upright = mat3(east, foot.xyz, cross(east, foot.xyz));
  vec3 offset = position * size * look.w;
  // A map is seen from straight above, so there a prop leans back to show its side.
  vec3 at = placed(foot.xyz, foot.w, longitudeOf(foot.xyz));
  at += isMap ? vec3(offset.x, 0.8 * offset.y - 0.6 * offset.z, 0.6 * offset.y + 0.8 * offset.z + size) : upright * offset;
  float lit = dot(upright * normal, normalize(sunwardAt(foot.xyz) + foot.xyz));
  color = look.rgb * (0.7 + 0.45 * lit) * daylightAt(foot.xyz);
  gl_Position = projectionMatrix * viewMatrix * vec4(at, 1.0);
}
