varying vec3 vWorld;
varying vec3 vNormal;
varying vec3 vColor;
varying float vHeightM;
varying float vTinted;
varying float vGlows;

void main() {
  vec3 normal = normalize(gl_FrontFacing ? vNormal : -vNormal);
  vec3 color = vColor * texel();
  vec4 dapple = noiseAt((vWorld.xz + vWorld.y * vec2(0.83, -0.61)) * 1.7);
  vec3 albedo = color * (1.0 + dapple.r * mix(0.07, 0.16, vTinted));
#ifdef PIECE
  mat3x4 soil = soilAt(vWorld.xz);
  float isGround = (1.0 - smoothstep(0.1, 0.4, vHeightM)) * smoothstep(0.55, 0.8, normal.y);
  albedo = mix(albedo, color * soilGrain(soil[0], soil[1], soil[2]), isGround);
  if (isBlockout) albedo = blockoutGrey(vWorld, normal, 1.0 - smoothstep(0.55, 0.8, normal.y));
  // What stands on a floor keeps its own colours, since it is not walked on.
  albedo = mix(albedo, draped(albedo, vWorld), 1.0 - smoothstep(0.4, 0.8, vHeightM));
#endif
  vec2 open = textureLod(skyViewMap, onMap(vWorld), 0.0).rg;
  float openSky = mix(open.r * open.g, 1.0, smoothstep(0.0, 4.0, vHeightM) * 0.8);
  // Leaves let some sun through, which keeps a crown from going dead on its shaded side.
  float sun = mix(sunShare(vWorld + toSun * 0.15, normal), 1.0, 0.15 * vTinted * smoothstep(1.0, 3.0, vHeightM));
  vec3 light = withLamps(daylight(normal, sun, openSky), vWorld, normal, normal);
  gl_FragColor = throughHaze(albedo * mix(light, vec3(1.7), vGlows), 1.0, vWorld);
}
