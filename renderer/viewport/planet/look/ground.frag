uniform highp sampler3D noise;
// In radii.
uniform float tileSize;
uniform bool isCrisp;
uniform bool isNatural;
uniform bool showsGrid;

// The alpha of a tile's colour is what covers it: 1 for land, 0.5 for ice on water, 0 for open water.
flat in mat3x4 tileColors;
in vec3 shares;
in vec3 place;
// The normal less the vertical, and how rugged the land is.
in vec4 slope;
in float longitude;

const vec3 CLIFF = vec3(0.47, 0.39, 0.3);
const vec3 ROCK = vec3(0.53, 0.49, 0.44);
const vec3 SNOW = vec3(0.93, 0.95, 0.97);
const vec3 SURF = vec3(0.62, 0.87, 0.88);
const vec3 HAZE = vec3(0.45, 0.68, 1.0);

// Each octave fades out as it becomes too fine for the screen.
vec4 grainAt(vec3 up) {
  vec4 sum = vec4(0.0);
  float size = 0.9 * min(tileSize, 0.02);
  for (float weight = 1.0; weight > 0.3; weight *= 0.6) {
    sum += weight * smoothstep(0.6, 2.0, size * pixelsPerRadius) * (texture(noise, up / (32.0 * size)) - 0.5);
    up = up.yzx * 0.8 + up.zxy * vec3(0.6, -0.6, 0.6);
    size *= 0.43;
  }
  return sum;
}

// Sharp crests, finer than the tiles. Easing within each texel hides the texture's grid.
float crestsAt(vec3 up) {
  float sum = 0.0;
  float size = 1.15 * min(tileSize, 0.016);
  for (float weight = 1.0; weight > 0.2; weight *= 0.5) {
    up = up.yzx * 0.8 + up.zxy * vec3(0.6, -0.6, 0.6);
    vec3 texel = floor(up / size) + mix(fract(up / size), smoothstep(0.0, 1.0, fract(up / size)), 0.5);
    float crest = 0.17 - abs(texture(noise, (texel + 0.5) / 32.0).r - 0.5);
    sum += weight * smoothstep(1.0, 3.5, size * pixelsPerRadius) * crest;
    size *= 0.47;
  }
  return sum;
}

vec3 blendOf(vec3 weights) {
  weights += 1e-7;
  return (tileColors * weights).rgb / (weights.x + weights.y + weights.z);
}

// How far into a cover the pixel is, where 0.5 is its edge.
float depthIn(vec3 covered, vec3 weights, float fray) {
  float share = dot(covered, weights);
  return share + 2.4 * fray * share * (1.0 - share);
}

float past(float edge, float value) {
  return clamp((value - edge) / max(fwidth(value), 1e-4) + 0.5, 0.0, 1.0);
}

void main() {
  vec3 up = normalize(place);
  vec4 grain = isNatural && !isCrisp ? grainAt(up) : vec4(0.0);
  vec3 weights = clamp(shares, 1e-4, 1.0);
  vec3 lead = weights - max(weights.yzx, weights.zxy);
  if (isCrisp) weights = clamp(lead / fwidth(lead) + 0.5, 1e-4, 1.0);
  weights /= weights.x + weights.y + weights.z;

  vec3 covers = vec3(tileColors[0].a, tileColors[1].a, tileColors[2].a);
  vec3 isLand = step(0.75, covers);
  vec3 isOpen = step(covers, vec3(0.25));
  vec3 isIce = 1.0 - isLand - isOpen;
  float inland = depthIn(isLand, weights, grain.w);
  float ashore = isCrisp ? inland : past(0.5, inland);
  float frozen = isCrisp ? dot(isIce, weights) : past(0.5, depthIn(isIce, weights, grain.x) / max(1.0 - inland, 0.05));
  vec3 sunward = sunwardAt(up);

  vec3 land = blendOf(weights * isLand);
  float lit = dot(slope.xyz, sunward) * 3.1 + dot(grain.xyz, sunward) * 0.09;
  if (isNatural && !isCrisp && slope.w > 0.0) {
    float crests = crestsAt(up);
    lit += 11.0 * slope.w * (crests - crestsAt(up + sunward * 0.08 * min(tileSize, 0.016)));
    // Snow has an edge, and reaches down along the crests.
    float snow = smoothstep(0.5, 0.95, land.b);
    vec3 peak = mix(ROCK, SNOW, smoothstep(0.42, 0.54, 0.85 * snow + 1.3 * crests));
    land = mix(land, peak, smoothstep(0.1, 0.35, snow) * smoothstep(0.3, 0.8, slope.w));
  }
  lit /= 1.0 + 1.1 * abs(lit);
  land *= 1.0 + 0.08 * grain.y;
  land *= 1.0 + (isNatural ? 1.0 : 0.4) * lit * (lit > 0.0 ? vec3(0.85, 0.78, 0.6) * (1.12 - land.r) * 1.3 : vec3(0.9, 0.84, 0.66));

  vec3 water = mix(blendOf(weights * isOpen), blendOf(weights * isIce) * (1.0 + 0.05 * grain.z), frozen);
  if (isNatural) {
    float shore = isCrisp ? dot(isLand, shares) : inland;
    float isSunny = smoothstep(-0.05, 0.05, dot(slope.xyz, sunward));
    water = mix(water, SURF, 0.4 * smoothstep(0.05, 0.42, shore) * (1.0 - frozen));
    vec3 cliff = mix(CLIFF, land, 0.3) * mix(0.6, 1.45, isSunny);
    water = mix(water, cliff, past(mix(0.36, 0.42, isSunny), shore) * smoothstep(1.0, 7.0, tileSize * pixelsPerRadius));
    float glint = pow(max(0.0, dot(up, normalize(towardSun + towardEye))), 45.0);
    if (!isMap) water += 0.13 * glint * (1.0 - frozen) * vec3(0.8, 0.92, 1.0);
  }

  vec3 color = mix(water, land, ashore);
  float toSide = max(lead.x, max(lead.y, lead.z));
  float onSide = 1.0 - clamp(toSide / length(fwidth(shares)), 0.0, 1.0);
  if (showsGrid) color *= 1.0 - 0.28 * onSide * smoothstep(5.0, 14.0, tileSize * pixelsPerRadius);
  color *= isNatural ? daylightAt(up) : mix(1.0, daylightAt(up), 0.35);
  if (!isMap) color = mix(color, HAZE * daylightAt(up), 0.75 * pow(1.0 - clamp(dot(up, towardEye), 0.0, 1.0), 3.5));
  float onMap = isMap ? past(-PI, -abs(longitude)) * step(abs(up.y), cos(1.3 * tileSize)) : 1.0;
  if (onMap == 0.0) discard;
  gl_FragColor = vec4(mix(NIGHT, color, onMap), 1.0);
}
