import {
  Camera,
  Circle,
  Clock,
  DoorOpen,
  Flag,
  Flame,
  Footprints,
  Gem,
  Heart,
  Lightbulb,
  MessageCircle,
  PawPrint,
  Shield,
  Skull,
  Star,
  Swords,
  Target,
  User,
  Volume2,
  Zap,
  type IconNode,
} from 'lucide';
import type { EntityType } from '../project/presets/entityTypes';

export const ENTITY_GLYPHS: Record<EntityType['icon'], IconNode> = {
  ...{ dot: Circle, person: User, skull: Skull, paw: PawPrint, swords: Swords, footprints: Footprints, gem: Gem },
  ...{ heart: Heart, flag: Flag, bolt: Zap, speech: MessageCircle, camera: Camera, sound: Volume2, light: Lightbulb },
  ...{ flame: Flame, shield: Shield, target: Target, door: DoorOpen, star: Star, clock: Clock },
};
