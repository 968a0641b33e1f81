// Rooms, caves and streets. Each pattern is laid out in metres, and fades out before it is too fine to draw.

varying vec3 vWorld;
varying vec3 vNormal;
varying vec3 vColor;
flat varying int vPattern;

// What a pattern does to a surface: it multiplies the colour, and tips the normal along the two axes of its face.
struct Relief {
  vec3 tone;
  vec2 tilt;
};

vec3 chanceOf(vec2 cell) {
  vec3 mixed = fract(cell.xyx * vec3(0.1031, 0.1030, 0.0973));
  mixed += dot(mixed, mixed.yxz + 33.33);
  return fract((mixed.xxy + mixed.yzz) * mixed.zyx) - 0.5;
}

// Rows of units, each row shifted by `bond` of a unit and some chance. `pixelM` is the size of a pixel along each axis.
Relief courses(vec2 at, vec2 pixelM, vec2 sizeM, float bond, float chance, float jointM, float jointTone, float variety) {
  vec2 units = at / sizeM;
  float row = floor(units.y);
  vec3 ofRow = chanceOf(vec2(row, 7.0)) * chance;
  float stretch = 1.0 + 0.5 * ofRow.y;
  units.x = units.x * stretch + row * bond + ofRow.x;
  vec2 fromMiddle = fract(units) - 0.5;
  vec2 toJointM = (0.5 - abs(fromMiddle)) * sizeM / vec2(stretch, 1.0);
  vec2 isDrawn = 1.0 - smoothstep(0.18, 0.5, pixelM / sizeM);
  vec2 widthM = max(vec2(jointM), pixelM);
  vec2 joints = mix(2.0 * jointM / sizeM, (1.0 - smoothstep(widthM - pixelM, widthM + pixelM, toJointM)) * jointM / widthM, isDrawn);
  joints.x *= isDrawn.y;
  vec3 own = chanceOf(floor(units)) * min(isDrawn.x, isDrawn.y);
  vec2 bevel = (1.0 - smoothstep(vec2(jointM), 3.5 * jointM + pixelM, toJointM)) * sign(fromMiddle) * jointM / widthM;
  vec3 tone = 1.0 + variety * (own.x + own.y * vec3(0.22, 0.0, -0.3));
  return Relief(tone * mix(1.0, jointTone, max(joints.x, joints.y)), 0.4 * bevel * isDrawn + 0.4 * variety * own.yz);
}

Relief reliefOf(vec2 at, vec2 pixelM, bool isLevel, vec4 broad, vec4 fine) {
  Relief relief = Relief(vec3(1.0), vec2(0.0));
  float mottle = 0.07 * broad.r + 0.045 * fine.r;
  vec2 worn = at + 0.012 * fine.gb;
  if (vPattern == ASHLAR) relief = courses(worn, pixelM, vec2(1.05, 0.5), 0.5, 0.7, 0.014, 0.6, 0.2);
  else if (vPattern == BRICK) relief = courses(at, pixelM, vec2(0.4, 0.16), 0.5, 0.0, 0.01, 1.35, 0.26);
  else if (vPattern == FLAGSTONES) relief = courses(worn, pixelM, vec2(1.3, 1.0), 0.37, 1.0, 0.018, 0.58, 0.2);
  else if (vPattern == FLOORTILES) relief = courses(at, pixelM, vec2(0.5), 0.0, 0.0, 0.007, 0.72, 0.08);
  else if (vPattern == CONCRETE) relief = courses(at, pixelM, isLevel ? vec2(3.0) : vec2(3.0, 2.0), 0.0, 0.0, 0.01, 0.7, 0.06);
  else if (vPattern == PLANKS) {
    relief = courses(isLevel ? at : at.yx, isLevel ? pixelM : pixelM.yx, vec2(2.8, 0.25), 0.41, 1.0, 0.007, 0.5, 0.22);
    relief.tilt *= 0.3;
    mottle = 0.05 * broad.r + 0.12 * fine.a;
  } else if (vPattern == ROOFTILES) {
    relief = courses(at, pixelM, vec2(0.36, 0.42), 0.5, 0.0, 0.016, 0.62, 0.24);
    relief.tone *= 1.0 - 0.3 * (fract(at.y / 0.42) - 0.5) * (1.0 - smoothstep(0.04, 0.16, pixelM.y));
  } else if (vPattern == ROCK) {
    relief.tone += (smoothstep(-0.07, 0.07, fine.a + 0.4 * broad.b) - 0.5) * vec3(0.13, 0.11, 0.08);
    relief.tilt = 0.55 * broad.gb + 0.25 * fine.gb;
    mottle *= 1.8;
  } else if (vPattern == EARTH) {
    relief.tone += 0.08 * smoothstep(0.3, 0.4, fine.b) + broad.g * vec3(0.1, 0.07, 0.02);
    relief.tilt = 0.12 * fine.gb;
    mottle *= 1.5;
  } else if (vPattern == ASPHALT) mottle = 0.13 * broad.r + 0.08 * fine.r + 0.07 * smoothstep(0.25, 0.3, broad.g);
  else if (vPattern == PLASTER || vPattern == CLOTH) mottle *= 0.6;
  else mottle *= 0.5;
  relief.tone *= 1.0 + mottle;
  return relief;
}

void main() {
  vec3 face = normalize(vNormal);
  bool isLevel = abs(face.y) > (vPattern == EARTH ? 0.5 : 0.97);
  // Rock has a facet at every turn, so its axes keep to the map's.
  vec3 across = vPattern == ROCK ? (abs(face.x) > abs(face.z) ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0)) : normalize(vec3(face.z, 0.0, -face.x) + vec3(1e-6, 0.0, 0.0));
  if (isLevel || vPattern == ROCK && abs(face.y) > 0.75) { isLevel = true; across = vec3(1.0, 0.0, 0.0); }
  vec3 along = isLevel ? vec3(0.0, 0.0, 1.0) : vec3(0.0, 1.0, 0.0);
  vec2 at = vec2(dot(vWorld, across), isLevel ? vWorld.z : (vWorld.y - roomStoreys.x) / (vPattern == ROOFTILES ? length(face.xz) : 1.0));
  vec2 pixelM = fwidth(at) * 0.75 + 1e-5;
  vec4 broad = noiseAt(at / 1.9), fine = noiseAt(at * 5.0);
  vec2 grain = vPattern == ROCK ? vec2(0.12, 1.3) : isLevel ? vec2(0.7, 16.0) : vec2(16.0, 0.7);
  fine.a = noiseAt(at * grain).a;
  vec3 grey = isBlockout ? blockoutGrey(vWorld - vec3(0.0, roomStoreys.x, 0.0), face, 1.0 - smoothstep(0.55, 0.8, face.y)) * 1.25 : vec3(0.0);

  // The inside of a wall is seen only where it has been cut open.
  if (vPattern == CUT || !gl_FrontFacing) {
    gl_FragColor = throughHaze(CUT_COLOR * (vPattern == CUT ? 1.0 : 0.62), 1.0, vWorld);
    return;
  }
  if (vPattern == GLOW) {
    gl_FragColor = throughHaze(vColor * 1.5, 1.0, vWorld);
    return;
  }

  Relief relief = Relief(vec3(1.0), vec2(0.0));
  if (!isBlockout) relief = reliefOf(at, pixelM, isLevel, broad, fine);
  vec3 albedo = isBlockout ? grey : vColor * relief.tone;
  vec3 normal = normalize(face + across * relief.tilt.x + along * relief.tilt.y);
  float open = mix(textureLod(skyViewMap, onMap(vWorld + face * 0.8), 0.0).r, 1.0, skyViewWaiver);
  vec3 color = albedo * withLamps(daylight(normal, sunShare(vWorld, face), open), vWorld, face, normal);
  if (vPattern == GLASS) {
    vec3 mirrored = reflect(normalize(vWorld - cameraPosition), face);
    color = mix(color, skyToward(vec3(mirrored.x, abs(mirrored.y), mirrored.z)), 0.2 + 0.14 * broad.g);
  }
  gl_FragColor = throughHaze(color, 1.0, vWorld);
}
