// What the diagrams stand on: a dark table ruled every 10 m, and more strongly every 50 m.

varying vec3 vWorld;

const vec3 TABLE = vec3(0.022, 0.05, 0.085);

float ruling(float spacingM) {
  vec2 at = vWorld.xz / spacingM;
  vec2 perPixel = fwidth(at);
  vec2 pixelsAway = abs(fract(at + 0.5) - 0.5) / perPixel;
  return (1.0 - min(min(pixelsAway.x, pixelsAway.y), 1.0)) * (1.0 - smoothstep(0.04, 0.2, max(perPixel.x, perPixel.y)));
}

void main() {
  const vec3 UP = vec3(0.0, 1.0, 0.0);
  vec3 albedo = TABLE * (1.0 + 0.35 * ruling(10.0) + 0.9 * ruling(50.0));
  vec3 color = albedo * daylight(UP, sunShare(vWorld, UP), 1.0);
  float farness = 1.0 - exp(-max(distance(vWorld, cameraPosition) - hazeM.x, 0.0) / hazeM.y);
  gl_FragColor = throughHaze(color, 1.0, mix(cameraPosition - UP, vWorld, farness * farness));
}
