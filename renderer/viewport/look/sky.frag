varying vec3 vWorld;

void main() {
  vec3 direction = normalize(vWorld - cameraPosition);
  vec2 overhead = direction.xz / (max(direction.y, 0.0) + 0.16);
  float cloud = noiseAt(overhead * 0.8 + 3.0).r + noiseAt(overhead * 3.1).g * 0.25;
  float cover = smoothstep(0.1, 0.5, cloud) * smoothstep(0.02, 0.2, direction.y);
  vec3 color = mix(skyToward(direction), vec3(1.1, 1.05, 1.0), cover * 0.8);
  color += SUNLIGHT * 0.8 * pow(max(dot(direction, toSun), 0.0), 60.0);
  gl_FragColor = develop(color, 1.0);
}
