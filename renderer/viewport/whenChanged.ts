export type WhenChanged = (inputs: readonly unknown[], task?: () => void) => boolean;

/** Runs its task only when the inputs differ from those of its last call, and says whether it did. */
export function whenChanged(): WhenChanged {
  let last: readonly unknown[] | undefined;
  return (inputs, task) => {
    if (last?.length === inputs.length && inputs.every((input, at) => input === last?.[at])) return false;
    last = inputs;
    task?.();
    return true;
  };
}
