// With WATER, the water of a part. Without, the open sea, which is the same water at its full depth.

varying vec3 vWorld;

const float FULL_DEPTH_M = 12.0;
const vec3 DEEP = vec3(0.010, 0.165, 0.33);
const vec3 FOAM = vec3(1.1, 1.25, 1.25);
const vec3 UP = vec3(0.0, 1.0, 0.0);

#ifdef WATER
uniform sampler2D shoreMap;
uniform mat4 worldToShore;
varying vec3 vNormal;
varying float vDepthM;
varying vec2 vFlow;

float lineAt(float value, float centre, float halfWidth) {
  float blur = fwidth(value) + 0.06;
  return (1.0 - smoothstep(halfWidth - blur, halfWidth + blur, abs(value - centre))) * min(1.0, 1.5 * halfWidth / blur);
}

// Metres from the waterline as it runs, and with its corners well rounded, and how far that is known. See ShoreMap.ts.
vec3 offshoreM() {
  vec2 at = (worldToShore * vec4(vWorld, 1.0)).xy;
  vec2 mappedM = SHORE_LEAST_M + SHORE_SPAN_M * textureLod(shoreMap, at, 0.0).rg;
  // Beyond the map, which is far from the eye, the depth is a good enough guess.
  float beyond = smoothstep(0.42, 0.49, max(abs(at.x - 0.5), abs(at.y - 0.5)));
  return vec3(mix(mappedM, vec2(0.25 + vDepthM * 2.4), beyond), 1.0 - beyond);
}

// A rim that thins into lace, and broken lines that follow it further out.
float surf(vec2 outM, float mapped) {
  vec4 surge = noiseAt(mat2(0.8, 0.6, -0.6, 0.8) * vWorld.xz / 6.5);
  vec4 froth = noiseAt(vWorld.xz / 0.8 + surge.ba);
  float reach = (outM.x + 0.22 * froth.r) / (1.0 + 0.7 * surge.r);
  float blur = fwidth(reach);
  float rim = 1.0 - smoothstep(0.55 - 0.5 * blur, 0.95 + blur, reach);
  float wash = 1.0 - smoothstep(0.6, 2.1, reach);
  float lace = wash * (0.3 + 0.4 * (1.0 - smoothstep(0.0, 0.3 * wash + 0.01, abs(froth.g + 0.5 * froth.a))));
  float waveM = outM.y + 0.5 * surge.g + 0.06 * froth.b;
  float inner = lineAt(waveM, 2.6, 0.24 * smoothstep(-0.25, 0.35, surge.a));
  float outer = lineAt(waveM, 4.5, 0.2 * smoothstep(-0.05, 0.45, -surge.a));
  // Between near banks the rounded distance is level, and its lines would swell into blots.
  float isOpen = 1.0 - smoothstep(0.2, 0.8, outM.x - outM.y);
  return max(max(rim * 0.88, lace), mapped * isOpen * max(inner * 0.5, outer * 0.28));
}

// Streaks along the current, which turn white where the water falls.
float rapids() {
  float speed = length(vFlow);
  vec2 across = vec2(-vFlow.y, vFlow.x) / max(speed, 0.001);
  float falling = 1.0 - smoothstep(0.6, 0.97, normalize(vNormal).y);
  vec2 alongX = noiseAt(vec2(vWorld.x * 0.2 + vWorld.y * 0.15, vWorld.z * 1.8)).rg;
  vec2 alongZ = noiseAt(vec2(vWorld.z * 0.2 + vWorld.y * 0.15, vWorld.x * 1.8)).rg;
  float streak = mix(alongX.r, alongZ.g, across.x * across.x);
  return smoothstep(0.0, 0.2, speed) * smoothstep(0.22, 0.5, streak + falling * 0.55) * mix(0.4, 0.95, falling);
}
#endif

void main() {
  vec4 broad = noiseAt(vWorld.xz / 70.0);
  vec4 swell = noiseAt(mat2(0.9, 0.4, -0.4, 0.9) * vWorld.xz / vec2(8.0, 3.5) + broad.gb * 0.6);
  vec4 ripple = noiseAt(vWorld.xz / vec2(1.7, 0.9) + swell.rg * 0.6);
  float depthM = FULL_DEPTH_M;
  float foam = 0.0;
  float thinning = 1.0;
#ifdef WATER
  depthM = min(vDepthM, FULL_DEPTH_M);
  vec3 offshore = offshoreM();
  foam = max(surf(offshore.xy, offshore.z), rapids());
  // The water fades out as it lands, or its edge would show the sides of the ground's triangles.
  thinning = smoothstep(-0.15, 0.3, offshore.x + 0.15 * ripple.b);
#endif

  vec3 body = mix(SHALLOWS, SHELF, smoothstep(0.0, 4.5, depthM));
  body = mix(body, DEEP, smoothstep(2.5, FULL_DEPTH_M - 0.5, depthM)) * (1.0 + broad.r * 0.08);
  float crest = smoothstep(0.22, 0.34, swell.g * 0.55 + ripple.a * 0.45);
  body += crest * vec3(0.008, 0.03, 0.03) * smoothstep(-0.5, 0.5, broad.a);
  float sun = sunShare(vWorld, UP);
  vec3 normal = normalize(UP + vec3(swell.r, 0.0, swell.g) * 0.07 + vec3(ripple.r, 0.0, ripple.g) * 0.09);
  vec3 color = body * daylight(normal, mix(sun, 1.0, 0.4), 1.0);

  vec3 sight = normalize(vWorld - cameraPosition);
  vec3 mirrored = reflect(sight, normal);
  float mirror = 0.015 + 0.55 * pow(1.0 - max(dot(-sight, normal), 0.0), 5.0);
  color = mix(color, skyToward(mirrored) * vec3(0.6, 0.9, 0.95), mirror);
  color += SUNLIGHT * sun * 0.35 * pow(max(dot(mirrored, toSun), 0.0), 220.0);
  color = mix(color, FOAM * daylight(UP, mix(sun, 1.0, 0.3), 1.0), foam);

  float alpha = max(mix(0.45, 1.0, smoothstep(0.0, 4.5, depthM)) + mirror, foam);
#ifndef WATER
  if (isInBuiltBox(vWorld)) discard;
#endif
  gl_FragColor = throughHaze(color, min(alpha, 1.0) * thinning, vWorld);
}
