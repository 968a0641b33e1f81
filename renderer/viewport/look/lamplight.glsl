// The light in and around what is built. See Lamplight.ts.

uniform mediump sampler2DArray roomMap;
uniform vec4 roomBox;
uniform vec3 roomStoreys;
uniform float lowestOpened;

const vec3 LAMPLIGHT = vec3(1.4, 0.88, 0.47);
const vec3 WINDOWLIGHT = vec3(0.62, 0.76, 0.92);
const float LAMP_HEIGHT_M = 2.3;

// Without lamps a room must still be read, so walls that meet differ in tone, and the eye carries a little light.
vec3 gloom(vec3 world, vec3 normal, float lit) {
  vec3 toEye = cameraPosition - world;
  float awayM = length(toEye);
  vec3 ambient = mix(vec3(0.13, 0.125, 0.14), vec3(0.19, 0.225, 0.31), normal.y * 0.5 + 0.5);
  float carried = (0.2 + 0.8 * max(dot(normal, toEye) / awayM, 0.0)) / (1.0 + awayM * awayM / 55.0);
  ambient *= mix(vec3(1.15), vec3(0.5, 0.62, 0.8), smoothstep(3.0, 22.0, awayM));
  return ambient * (0.95 + 0.35 * dot(normal.xz, toSun.xz)) + vec3(0.72, 0.55, 0.34) * carried * (1.0 - 0.9 * lit);
}

vec3 lampsOf(vec4 room, float overFloorM, vec3 face, vec3 normal) {
  float offM = overFloorM - LAMP_HEIGHT_M;
  vec3 lamps = LAMPLIGHT * room.r / (1.0 + room.r * offM * offM / 4.0) + WINDOWLIGHT * room.g;
  return lamps * (0.85 - 0.6 * (normal.y - face.y) * clamp(offM, -1.0, 1.0) + 0.15 * face.y);
}

// All the light on a surface, given what it would have out of doors.
vec3 withLamps(vec3 outdoors, vec3 world, vec3 face, vec3 normal) {
  float storey = floor((world.y + 0.3 - roomStoreys.x) / roomStoreys.y);
  if (storey < 0.0 || storey >= roomStoreys.z) return outdoors;
  float overFloorM = world.y - roomStoreys.x - storey * roomStoreys.y;
  // From a little way before a wall, where the room behind it has no say.
  vec2 onRoomMap = (world.xz + face.xz * 0.35 - roomBox.xy) / roomBox.zw;
  vec4 room = textureLod(roomMap, vec3(onRoomMap, storey), 0.0);
  vec3 lamps = lampsOf(room, overFloorM, face, normal);
  float aloft = smoothstep(0.75, 0.95, room.a);
  if (aloft > 0.0) {
    vec3 below = lampsOf(textureLod(roomMap, vec3(onRoomMap, storey - 1.0), 0.0), overFloorM + roomStoreys.y, face, normal);
    lamps = mix(lamps, below * (1.0 - smoothstep(0.0, roomStoreys.y, overFloorM)) + lamps * smoothstep(-0.3, 1.5, overFloorM), aloft);
  }
  float upright = 1.0 - abs(face.y);
  float corner = mix(room.b * 1.25 * (face.y > 0.0 ? 1.0 - smoothstep(0.5, 1.2, overFloorM) : 1.0), max(room.b - 0.3, 0.0) * 1.5, upright);
  float shade = (1.0 - min(corner, 0.55)) * (1.0 - 0.22 * upright * (1.0 - aloft) * (1.0 - smoothstep(0.0, 0.9, overFloorM)));
  float roofed = smoothstep(0.2, 0.47, room.a);
  vec3 indoors = storey >= lowestOpened ? outdoors * 0.8 + vec3(0.13, 0.12, 0.10) + lamps * 0.55 : gloom(world, normal, min(1.3 * lamps.g, 1.0)) + lamps;
  return mix(outdoors + lamps * 0.15, indoors, roofed) * mix(1.0, shade, mix(0.6, 1.0, roofed));
}
