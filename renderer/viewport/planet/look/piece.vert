in vec3 color;
out vec3 shown;

void main() {
  vec3 foot = fittedFoot();
  vec3 up = normalize(foot);
  float lift = (length(foot) + position.y * rise) / GLOBE_RADIUS - 1.0;
  vec3 albedo = mix(color, land.rgb, land.a * (1.0 - smoothstep(0.0, FOOT_HEIGHT, position.y)));
  float sun = max(0.0, dot(fittedNormal(up), normalize(up + sunwardAt(up))));
  shown = pow(albedo, vec3(1.0 / 2.2)) * mix(vec3(0.56, 0.6, 0.72), vec3(1.14, 1.11, 1.04), sun) * daylightAt(up);
  vec3 at = placed(up, lift, longitudeNear(up, longitudeOf(corner0)));
  gl_Position = projectionMatrix * viewMatrix * vec4(at, 1.0);
}
