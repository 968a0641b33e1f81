import { Dialog } from 'radix-ui';
import type { ReactElement } from 'react';
import { scaleSketch } from '../../shared/project';
import { closeDialog } from '../store/dialogStore';
import { commit } from '../store/projectStore';

function scale(form: FormData): void {
  commit('Scale sketch', scaleSketch(Number(form.get('percent')) / 100));
  closeDialog();
}

export function ScaleDialog(): ReactElement {
  return (
    <Dialog.Root open onOpenChange={closeDialog}>
      <Dialog.Portal>
        <Dialog.Overlay className="scrim" />
        <Dialog.Content className="dialog question">
          <Dialog.Title>Scale the whole sketch</Dialog.Title>
          <Dialog.Description>Distances, sizes and heights change together. The player does not.</Dialog.Description>
          <form action={scale}>
            <footer>
              <span className="number-input" data-unit="%">
                <span className="text-input">
                  <input
                    name="percent"
                    aria-label="Percent"
                    type="number"
                    min={10}
                    max={1000}
                    step="any"
                    defaultValue={125}
                    required
                  />
                </span>
              </span>
              <Dialog.Close className="button">Cancel</Dialog.Close>
              <button className="button primary">Scale</button>
            </footer>
          </form>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
