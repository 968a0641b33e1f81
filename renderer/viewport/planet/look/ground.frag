uniform highp sampler3D noise;
// In radii.
uniform float tileSize;
uniform bool isCrisp;
uniform bool isNatural;
uniform float seaShade;
uniform bool showsGrid;

// The alpha of a tile's colour is what covers it: 1 for land, 2/3 for a lake, 1/3 for pack ice and 0 for open sea.
flat in mat3x4 tileColors;
flat in int part;
in vec3 shares;
// The place and its lift.
in vec4 spot;
// The way uphill, and the share of snow.
in vec4 slope;
in float longitude;
// On a cliff, this runs from its foot to its brink.
in float fromCoast;

const vec3 CLIFF = vec3(0.66, 0.55, 0.43);
const vec3 ICE_CLIFF = vec3(0.62, 0.76, 0.87);
const vec3 ROCK = vec3(0.56, 0.51, 0.46);
const vec3 SNOW = vec3(0.96, 0.97, 0.99);
const vec3 SURF = vec3(0.8, 0.94, 0.95);
const vec3 LEAD = vec3(0.36, 0.55, 0.7);
const vec3 INK = vec3(0.07, 0.09, 0.12);
const vec3 HAZE = vec3(0.45, 0.68, 1.0);
// The lift of a kilometre's height, as in globeTiles.ts.
const float KM = 0.0034;

vec3 turned(vec3 vector) {
  return vector.yzx * 0.8 + vector.zxy * vec3(0.6, -0.6, 0.6);
}

// Detail fades out as it becomes too fine for the screen.
float seenAt(float size) {
  return smoothstep(1.0, 3.0, size * pixelsPerRadius);
}

vec4 noiseAt(vec3 place, float size) {
  return textureLod(noise, place / (32.0 * size), 0.0) - 0.5;
}

vec4 grainAt(vec3 up) {
  vec4 sum = vec4(0.0);
  float size = 0.9 * min(tileSize, 0.02);
  for (float weight = 1.0; weight > 0.3; weight *= 0.6) {
    sum += weight * seenAt(1.5 * size) * noiseAt(up, size);
    up = turned(up);
    size *= 0.43;
  }
  return sum;
}

// The phase of stripes that lie `across` apart. Each lattice point has its own, so they can turn with the slope.
float stripesAt(vec3 point, vec3 across) {
  vec3 within = fract(point);
  vec3 eased = smoothstep(0.0, 1.0, within);
  vec2 wave = vec2(1e-6);
  for (int at = 0; at < 8; at++) {
    vec3 corner = vec3(at & 1, (at >> 1) & 1, at >> 2);
    vec3 weights = mix(1.0 - eased, eased, corner);
    vec3 key = fract((floor(point) + corner) * vec3(0.1031, 0.1173, 0.0973));
    float turns = dot(within - corner, across) + fract(dot(key, key.yzx + 7.3) * 13.7);
    wave += weights.x * weights.y * weights.z * vec2(cos(2.0 * PI * turns), sin(2.0 * PI * turns));
  }
  return atan(wave.y, wave.x) / PI;
}

// Spurs and gullies finer than the tiles. They run downhill, and each set branches from the sides of the last.
// Gives the new way uphill, and how near a crest the place is, from -1 to 1.
vec4 carved(vec3 up, vec3 uphill, float depth) {
  float crest = 0.0;
  float size = 0.024;
  for (float weight = 1.0; weight > 0.35 && size * pixelsPerRadius > 3.0; weight *= 0.74) {
    vec3 across = normalize(cross(up, uphill) + 1e-6);
    float phase = stripesAt(up / size, 0.9 * across);
    float seen = weight * seenAt(size / 3.0);
    // The slope turns within a pixel at a crest, and gently in a gully.
    float side = clamp(0.5 * phase * size * pixelsPerRadius, -1.0, 1.0) * min(1.0, 4.0 - 4.0 * abs(phase));
    uphill -= seen * depth * side * across;
    crest += 0.6 * seen * weight * (1.0 - 2.0 * abs(phase));
    size *= 0.46;
  }
  return vec4(uphill, crest);
}

vec3 blendOf(vec3 weights) {
  weights += 1e-12;
  return (tileColors * weights).rgb / (weights.x + weights.y + weights.z);
}

// The share of the tiles that are `covered`, frayed, so that its edge at 0.5 is ragged.
float depthIn(vec3 covered, vec3 weights, float fray) {
  float share = dot(covered, weights) / dot(weights, vec3(1.0));
  return share + 2.4 * fray * share * (1.0 - share);
}

float past(float edge, float value) {
  return clamp((value - edge) / max(fwidth(value), 1e-4) + 0.5, 0.0, 1.0);
}

// Warm in the sun, and cool in the shade.
vec3 shaded(vec3 color, float lit) {
  lit /= 1.0 + abs(lit);
  return color * (1.0 + lit * (lit > 0.0 ? vec3(1.0, 0.92, 0.72) * (1.1 - color.r) * 1.3 : vec3(0.95, 0.88, 0.68)));
}

vec3 landAt(vec3 up, vec3 cover, vec3 facet, vec4 grain) {
  float heightKm = spot.w / KM;
  float rugged = smoothstep(0.25, 2.4, heightKm) * mix(0.45, 1.0, smoothstep(0.02, 0.2, length(slope.xyz)));
  // A triangle's own slope keeps ridges sharp, for as long as it is too small to be seen as a triangle.
  vec3 uphill = mix(slope.xyz, facet, mix(0.75, 0.3, smoothstep(4.0, 16.0, tileSize * pixelsPerRadius)));
  vec4 carving = rugged > 0.01 ? carved(up, slope.xyz, 0.26 * rugged) : vec4(slope.xyz, 0.0);
  float lit = -dot(uphill + carving.xyz - slope.xyz, sunwardAt(up)) * mix(5.5, 3.2, rugged);
  if (!isNatural) return shaded(cover, 0.5 * lit);
  float bare = smoothstep(1.3, 2.9, heightKm + 0.9 * carving.w * rugged) * (1.0 - smoothstep(0.8, 0.9, cover.b));
  cover = mix(cover, ROCK, 0.85 * bare) * (1.0 + 0.1 * grain.y + 0.12 * carving.w * rugged);
  cover = mix(cover, SNOW, smoothstep(0.56, 0.66, slope.w * (0.85 + 0.7 * carving.w + 0.3 * grain.x)));
  return shaded(cover, lit + 0.12 * grain.z);
}

// The sea's floor shows through it, and pack ice is broken by leads.
vec3 seaAt(vec3 up, vec3 weights, vec3 isIce, float frozen, vec4 grain) {
  float lit = isNatural ? -clamp(dot(slope.xyz, sunwardAt(up)), -0.5, 0.5) : 0.0;
  vec3 color = blendOf(weights * (1.0 - isIce)) * (1.0 + 0.42 * lit);
  vec3 ice = blendOf(weights * isIce);
  if (isNatural && frozen > 0.0) {
    vec4 floes = noiseAt(turned(up), 0.06) + 0.45 * noiseAt(up, 0.023) + 0.12 * grain;
    float lead = 1.0 - smoothstep(0.0, max(0.008, 9.0 / pixelsPerRadius), abs(floes.x));
    ice = mix(ice * (1.03 + 0.05 * floes.z), LEAD, 0.7 * lead * smoothstep(0.985, 0.93, abs(up.y)));
  }
  color = mix(color, ice, frozen);
  if (!isNatural) return color * seaShade;
  float glint = isMap ? 0.0 : pow(max(0.0, dot(up, normalize(towardSun + towardEye))), 45.0);
  float surf = smoothstep(0.4, 0.05, fromCoast + 0.3 * grain.w) * seenAt(0.25 * tileSize);
  return mix(color, SURF, 0.6 * surf) + 0.1 * glint * (1.0 - frozen) * vec3(0.8, 0.92, 1.0);
}

// Rock in beds and buttresses, wet at its foot.
vec3 cliffAt(vec3 up, vec3 cover, vec3 facet) {
  float lit = -dot(normalize(facet + 1e-6), sunwardAt(up));
  if (!isNatural) return mix(INK, cover, 0.62 + 0.12 * lit);
  vec4 buttress = seenAt(0.002) * (noiseAt(up, 0.0022) + 0.6 * noiseAt(up, 0.0007));
  float beds = seenAt(0.001) * sin(17.0 * fromCoast + 5.0 * noiseAt(up, 0.006).x);
  vec3 rock = mix(CLIFF, ICE_CLIFF, smoothstep(0.75, 0.9, cover.b)) * (1.0 + 0.4 * buttress.x + 0.07 * beds);
  return rock * (0.86 + 0.3 * lit) * mix(0.55, 1.0, smoothstep(0.0, 0.6, fromCoast));
}

void main() {
  vec3 up = normalize(spot.xyz);
  vec3 acrossX = dFdx(up);
  vec3 acrossY = dFdy(up);
  // The way uphill on this triangle alone.
  vec3 facet = cross(dFdx(spot.w) * acrossY - dFdy(spot.w) * acrossX, up) / (dot(cross(acrossX, acrossY), up) + 1e-20);
  vec4 grain = isNatural ? grainAt(up) : vec4(0.0);
  vec4 fray = isCrisp ? vec4(0.0) : grain;

  vec3 covers = vec3(tileColors[0].a, tileColors[1].a, tileColors[2].a);
  vec3 isOwn = part == 0 ? step(covers, vec3(0.5)) : step(0.5, covers);
  vec3 own = clamp(shares, 1e-3, 1.0) * isOwn;
  vec3 lead = own - max(own.yzx, own.zxy);
  vec3 weights = isCrisp ? clamp(lead / (fwidth(lead) + 1e-6) + 0.5, 1e-3, 1.0) * isOwn : own;
  // Lakes on land, and ice at sea.
  vec3 isOther = isOwn * step(0.2, covers) * step(covers, vec3(0.8));
  float other = depthIn(isOther, weights, fray.w);
  float inOther = isCrisp ? other : past(0.5, other);
  float coastPx = fromCoast / (length(vec2(dFdx(fromCoast), dFdy(fromCoast))) + 1e-6);
  float sidePx = max(lead.x, max(lead.y, lead.z)) / length(fwidth(shares));

  vec3 color;
  if (part == 0) {
    color = seaAt(up, weights, isOther, inOther, grain);
  } else {
    // Biomes meet along a ragged line, and not in a blur: noise favours now the redder of them, and now the other.
    vec3 reds = vec3(tileColors[0].r, tileColors[1].r, tileColors[2].r);
    vec3 sharp = isNatural ? weights * weights * exp(24.0 * fray.x * (reds - 0.5)) : weights;
    vec3 cover = blendOf(sharp * (1.0 - isOther) + 1e-9 * isOwn);
    vec3 lake = blendOf(weights * isOther) * (isCrisp || !isNatural ? 1.0 : mix(1.15, 0.85, smoothstep(0.5, 0.9, other)));
    if (part == 2) color = cliffAt(up, cover, facet);
    else color = mix(landAt(up, cover, facet, grain), lake, inOther);
    float onCoast = part == 1 ? clamp(1.5 - coastPx, 0.0, 1.0) : 0.0;
    color = isNatural ? mix(color, 0.5 * CLIFF, 0.45 * onCoast) : mix(color, INK, 0.9 * onCoast);
  }

  float onSide = showsGrid && part != 2 ? clamp(1.0 - sidePx, 0.0, 1.0) : 0.0;
  color *= 1.0 - 0.28 * onSide * smoothstep(5.0, 14.0, tileSize * pixelsPerRadius);
  color *= isNatural ? daylightAt(up) : mix(1.0, daylightAt(up), 0.35);
  if (!isMap) color = mix(color, HAZE * daylightAt(up), 0.75 * pow(1.0 - clamp(dot(up, towardEye), 0.0, 1.0), 3.5));
  float onMap = isMap ? past(-PI, -abs(longitude)) : 1.0;
  if (onMap == 0.0) discard;
  gl_FragColor = vec4(mix(NIGHT, color, onMap), 1.0);
}
