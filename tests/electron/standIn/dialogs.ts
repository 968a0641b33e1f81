import type { MessageBoxOptions, OpenDialogOptions, SaveDialogOptions } from 'electron';

type Options = Partial<Omit<OpenDialogOptions & SaveDialogOptions & MessageBoxOptions, 'properties'>>;

/** Native dialogs, answered from a queue. A dialog that finds the queue empty is cancelled. */
export class StandInDialogs {
  readonly shown: Options[] = [];
  private readonly answers: string[] = [];

  /** A path for each coming file dialog, or a button's label for each coming question, in order. */
  willAnswer(...answers: string[]) {
    this.answers.push(...answers);
  }

  async showOpenDialog(_window: unknown, options: OpenDialogOptions): Promise<Electron.OpenDialogReturnValue> {
    const path = this.answer(options);
    return { canceled: path === undefined, filePaths: path === undefined ? [] : [path] };
  }

  async showSaveDialog(_window: unknown, options: SaveDialogOptions): Promise<Electron.SaveDialogReturnValue> {
    const path = this.answer(options);
    return { canceled: path === undefined, filePath: path ?? '' };
  }

  async showMessageBox(
    ...args: [...window: unknown[], options: MessageBoxOptions]
  ): Promise<Electron.MessageBoxReturnValue> {
    const options = args.at(-1) as MessageBoxOptions;
    const label = this.answer(options);
    const response = label === undefined ? (options.cancelId ?? 0) : (options.buttons ?? []).indexOf(label);
    if (response < 0) throw new Error(`"${options.message}" has no button "${label}".`);
    return { response, checkboxChecked: false };
  }

  private answer(options: Options) {
    this.shown.push(options);
    return this.answers.shift();
  }
}
