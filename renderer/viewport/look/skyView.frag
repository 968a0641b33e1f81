// Ambient occlusion, worked out once for each land from two height maps: the bare ground, and the tops of its props.

uniform sampler2D groundMap;
uniform sampler2D canopyMap;
// The maps' width, and the height between their nearest and furthest depths.
uniform vec2 spanM;
varying vec2 vAt;

const int WAYS = 8;

float heightOf(sampler2D map, vec2 offsetM) {
  return (1.0 - textureLod(map, vAt + offsetM / spanM.x, 0.0).r) * spanM.y;
}

void main() {
  float here = heightOf(groundMap, vec2(0.0));
  float hidden = 0.0;
  float covered = 2.0 * smoothstep(0.3, 3.0, heightOf(canopyMap, vec2(0.0)) - here);
  for (int way = 0; way < WAYS; way++) {
    float angle = 6.28318 * float(way) / float(WAYS);
    float steepest = 0.0;
    for (int ring = 0; ring < 3; ring++) {
      float turned = angle + float(ring) * 0.26;
      float reachM = 2.2 * pow(2.7, float(ring));
      steepest += max(heightOf(groundMap, vec2(cos(turned), sin(turned)) * reachM) - here, 0.0) / reachM / 2.2;
    }
    hidden += steepest * steepest / (0.6 + steepest * steepest);
    for (int ring = 0; ring < 2; ring++) {
      float turned = angle + float(ring) * 0.39;
      vec2 offsetM = vec2(cos(turned), sin(turned)) * (1.0 + 1.5 * float(ring));
      covered += smoothstep(0.3, 3.0, heightOf(canopyMap, offsetM) - heightOf(groundMap, offsetM));
    }
  }
  gl_FragColor = vec4(1.0 - 0.75 * hidden / float(WAYS), 1.0 - 0.5 * covered / float(2 * WAYS + 2), 0.0, 1.0);
}
