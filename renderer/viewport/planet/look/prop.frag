uniform sampler2D atlas;

in vec2 inAtlas;
in vec3 light;

void main() {
  vec4 ink = texture(atlas, inAtlas, -0.5);
  if (ink.a < 0.2) discard;
  gl_FragColor = vec4(ink.rgb * light, ink.a);
}
