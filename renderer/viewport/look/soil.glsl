// The grain of the ground, the blockout's grid and the overlay, which the terrain and a kit's pieces share.

uniform bool isBlockout;
uniform sampler2D drapeMap;
uniform float drapeShare;

vec3 draped(vec3 albedo, vec3 place) {
  if (drapeShare == 0.0) return albedo;
  vec4 drape = textureLod(drapeMap, onMap(place), 0.0);
  return albedo * (1.0 - drape.a * drapeShare) + drape.rgb * drapeShare;
}

// The noise at a spot, from broad to fine.
mat3x4 soilAt(vec2 spot) {
  return mat3x4(noiseAt(spot / 11.0), noiseAt(mat2(0.8, 0.6, -0.6, 0.8) * spot / 1.3), noiseAt(spot * 6.0));
}

// Patches of warmer and cooler growth, then tussocks, then the grit underfoot.
vec3 soilGrain(vec4 broad, vec4 middle, vec4 fine) {
  float warmth = broad.r * 0.7 + smoothstep(-0.1, 0.1, broad.g * 0.6 + middle.r * 0.4) * 0.5 - 0.25;
  return (1.0 + warmth * vec3(0.17, 0.10, -0.03)) * (1.0 + middle.g * 0.08 + fine.r * 0.07 + smoothstep(0.1, 0.2, fine.a + middle.a * 0.5) * 0.06);
}

// How much of a pixel the lines of a grid cover. They fade out before they are too close together to draw.
float gridLines(vec3 squares, float halfWidth, vec3 normal) {
  vec3 pixel = fwidth(squares) + 1e-5;
  vec3 lines = 1.0 - smoothstep(halfWidth - pixel, halfWidth + pixel, abs(fract(squares - 0.5) - 0.5));
  // The axis that a face looks along would draw contours on it.
  vec3 facing = abs(normal);
  lines *= (1.0 - smoothstep(0.1, 0.4, pixel)) * (1.0 - step(max(facing.x, max(facing.y, facing.z)), facing));
  return max(lines.x, max(lines.y, lines.z));
}

vec3 blockoutGrey(vec3 place, vec3 normal, float steep) {
  float lines = max(0.4 * gridLines(place, 0.015, normal), 0.55 * gridLines(place / 10.0, 0.005, normal));
  return vec3(0.9, 1.0, 1.1) * mix(0.42, 0.24, steep) * (1.0 - lines);
}
