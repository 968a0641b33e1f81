// A face of a voxel. Its colour, and the shade of the voxels around it, are read from the volume.

uniform highp usampler3D cells;
// Alpha is 1 for what glows.
uniform sampler2D palette;
// The box that is left by the cut, in voxels, and where it lies.
uniform ivec3 kept;
uniform vec3 cornerM;
uniform float sizeM;
varying vec3 vWorld;
varying vec3 vNormal;

const int REACH = 7;

uint cellAt(ivec3 at) {
  return any(lessThan(at, ivec3(0))) || any(greaterThanEqual(at, kept)) ? 0u : texelFetch(cells, at, 0).r;
}

float solidAt(ivec3 at) {
  return float(cellAt(at) != 0u);
}

vec4 swatchOf(uint cell) {
  return texelFetch(palette, ivec2(cell, 0), 0);
}

// How much of the light the eight voxels around the air in front of a face keep from a point of it.
float occlusion(ivec3 air, ivec3 u, ivec3 v, vec2 within) {
  vec2 toward = abs(within - 0.5) * 2.0;
  u *= within.x < 0.5 ? -1 : 1;
  v *= within.y < 0.5 ? -1 : 1;
  vec2 sides = vec2(solidAt(air + u), solidAt(air + v)) * toward;
  float corner = solidAt(air + u + v) * toward.x * toward.y;
  return max(1.0 - (1.0 - sides.x * sides.x) * (1.0 - sides.y * sides.y), corner * corner);
}

void main() {
  vec3 normal = round(vNormal);
  vec3 place = (vWorld - cornerM) / sizeM;
  ivec3 voxel = ivec3(floor(place - 0.5 * normal));
  ivec3 air = voxel + ivec3(normal);
  uint cell = cellAt(voxel);
  // With antialiasing, a pixel at a face's edge can be shaded from just outside it.
  for (int side = 0; side < 6 && cell == 0u; side++) {
    ivec3 aside = ivec3(equal(ivec3(side / 2), ivec3(1, 0, 2))) * (side % 2 * 2 - 1);
    cell = cellAt(voxel + aside);
  }
  vec4 swatch = swatchOf(cell);
  vec3 u = abs(normal.yzx), v = abs(normal.zxy);
  vec2 within = fract(vec2(dot(place, u), dot(place, v)));
  float isNear = 1.0 - smoothstep(0.15, 0.6, length(fwidth(place)));

  float speckle = fract(sin(dot(vec3(voxel), vec3(12.9898, 78.233, 37.719))) * 43758.5453) - 0.5;
  float seam = smoothstep(0.42, 0.5, max(abs(within.x - 0.5), abs(within.y - 0.5)));
  vec3 albedo = swatch.rgb * (1.0 + 0.11 * speckle) * (1.0 - 0.08 * seam * isNear);

  // A roof keeps off the sky, and lava or a crystal lights what is over it.
  float roofed = 0.0;
  vec3 glow = vec3(0.0);
  int stride = max(1, int(1.0 / sizeM + 0.5));
  bool isOpenBelow = true;
  for (int far = 1; far <= REACH; far++) {
    roofed = max(roofed, solidAt(air + ivec3(0, far * stride, 0)));
    uint below = isOpenBelow ? cellAt(air - ivec3(0, far * stride, 0)) : 0u;
    isOpenBelow = isOpenBelow && below == 0u;
    glow += swatchOf(below).rgb * swatchOf(below).a * 1.5 / float(far);
  }

  vec2 open = textureLod(skyViewMap, onMap(vWorld + normal * 0.8), 0.0).rg;
  float inward = float(kept.z - air.z) * sizeM;
  float sky = mix(open.r, 0.16 + 0.3 * exp(-inward / 4.0), roofed);
  float isCave = roofed * step(vWorld.y, -1.0);
  vec3 light = daylight(normal, sunShare(vWorld, normal) * (1.0 - 0.85 * isCave), sky);
  // The sides of the box are a section, and are lit to be read.
  if (air.z >= kept.z || air.x >= kept.x || air.x < 0 || air.z < 0) light = mix(light, vec3(1.02, 0.97, 0.92), 0.7);
  vec3 color = albedo * (light + glow) * (1.0 - 0.42 * occlusion(air, ivec3(u), ivec3(v), within));
  gl_FragColor = throughHaze(mix(color, albedo * 1.15, swatch.a), 1.0, vWorld);
}
