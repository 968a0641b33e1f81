varying vec3 vWorld;

void main() {
  vec3 direction = normalize(vWorld - cameraPosition);
  vec2 overhead = direction.xz / (max(direction.y, 0.0) + 0.16);
  vec4 billow = noiseAt(overhead * 4.5) * 0.16 + noiseAt(overhead * 14.0) * 0.06;
  float cloud = noiseAt(overhead * 1.1 + 3.0).r + billow.g;
  float sunward = noiseAt(overhead * 1.1 + 3.0 + toSun.xz * 0.2).r + billow.b;
  float cover = smoothstep(0.16, 0.36, cloud) * smoothstep(0.02, 0.22, direction.y);
  vec3 cloudColor = mix(vec3(1.7, 1.55, 1.35), vec3(0.72, 0.8, 0.95), smoothstep(0.1, 0.65, sunward));
  vec3 color = mix(skyToward(direction), cloudColor, cover * 0.85);
  color += SUNLIGHT * 0.8 * pow(max(dot(direction, toSun), 0.0), 60.0);
  // Steeply down, it is only seen through what is hollow.
  gl_FragColor = develop(direction.y < -0.1 ? CUT_COLOR : color, 1.0);
}
