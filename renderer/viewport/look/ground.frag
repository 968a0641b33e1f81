// The land. With DECAL, the roads that lie on it, with FAR, the land beyond the level, and with PLAIN, level ground in place of that.

varying vec3 vWorld;
varying vec3 vNormal;
#ifdef PLAIN
uniform vec3 plainColor;
#define vColor plainColor
#else
varying vec3 vColor;
#endif
#ifdef DECAL
varying float vAlpha;
#endif
#ifdef STRATA
varying float vStrata;
#endif

// Beds of rock that dip a little, each with its own tone and its own lean.
void addStrata(inout vec3 albedo, inout vec3 normal, float share, float dipM) {
  float along = vWorld.x + vWorld.z * 0.7;
  vec4 bed = noiseAt(vec2(along * 0.035, (vWorld.y + dipM) * 0.62));
  vec4 stain = noiseAt(vec2(abs(normal.x) > abs(normal.z) ? vWorld.z : vWorld.x, vWorld.y * 1.6) * 1.1);
  float tone = smoothstep(-0.06, 0.06, bed.r) - 0.5;
  float seam = 1.0 - smoothstep(0.0, 0.06, abs(bed.g - 0.15 + stain.g * 0.08));
  float isNear = 1.0 - smoothstep(0.05, 0.3, fwidth(vWorld.y));
  albedo *= 1.0 + share * (tone * vec3(0.17, 0.14, 0.09) + bed.b * 0.14 + stain.r * 0.1 - seam * 0.16 * isNear);
  normal = normalize(normal + vec3(0.0, share * (bed.a * 0.35 + tone * 0.12), 0.0));
}

void main() {
  vec3 normal = normalize(vNormal);
  mat3x4 soil = soilAt(vWorld.xz);
  vec4 broad = soil[0], middle = soil[1], fine = soil[2];
  float sun = sunShare(vWorld, normal);
  float steep = 1.0 - smoothstep(0.55, 0.8, normal.y);

  vec3 albedo = vColor * mix(soilGrain(broad, middle, fine), vec3(1.0), steep);
  float alpha = 1.0;
#ifdef DECAL
  alpha = smoothstep(0.1, 0.8, vAlpha + (middle.b * 0.3 + fine.g * 0.2) * smoothstep(0.0, 0.3, vAlpha));
  albedo *= 1.0 + 0.12 * smoothstep(0.42, 0.5, fine.b);
#endif
#ifdef STRATA
  addStrata(albedo, normal, steep * vStrata, broad.b * 1.3 + vWorld.x * 0.06);
  // A bank or a thicket is too steep for the soil's grain, and has one of its own. Plaster and dressed stone are paler, and keep none.
  vec2 onFace = vec2(vWorld.x - 0.6 * vWorld.z, vWorld.y + 0.4 * vWorld.z);
  vec4 tufts = noiseAt(onFace * 1.1), crumbs = noiseAt(onFace * 5.0);
  float isDark = 1.0 - smoothstep(0.05, 0.14, vColor.b);
  albedo *= 1.0 + steep * (1.0 - vStrata) * isDark * 0.7 * (smoothstep(-0.1, 0.15, tufts.r + 0.5 * crumbs.g) * vec3(0.25, 0.4, 0.1) + 0.25 * crumbs.r - 0.05);
#endif

  if (isBlockout) albedo = blockoutGrey(vWorld, normal, steep);

  float wet = 1.0 - smoothstep(0.15, 0.5, vWorld.y - seaM + middle.a * 0.15);
  albedo *= 1.0 - 0.15 * wet;
  albedo = draped(albedo, vWorld);

  vec2 open = textureLod(skyViewMap, onMap(vWorld + normal * 0.8), 0.0).rg;
#ifdef PLAIN
  if (isInBuiltBox(vWorld)) discard;
#endif
#if defined(PLAIN) || defined(FAR)
  open = vec2(1.0);
#endif
  vec3 color = albedo * daylight(normal, sun, open.r * open.g);
  // The sea takes the red out of its bed, and then hides it.
  color = mix(color * exp(min(vWorld.y - seaM, 0.0) * vec3(0.8, 0.06, 0.0)), SHELF, smoothstep(1.0, 5.0, seaM - vWorld.y));
  gl_FragColor = throughHaze(color, alpha, vWorld);
}
