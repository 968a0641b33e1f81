import { Plus, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import {
  changeFields,
  renameProperty,
  setProperty,
  type AnnotatedList,
  type Annotations,
  type ListName,
} from '../../../../shared/project';
import { SWATCHES } from '../../../../shared/vocabulary';
import { commit } from '../../../store/projectStore';
import { IconButton, MIXED } from '../../../ui/controls';
import { Field, FoldedSection } from '../../../ui/Section';
import { TextInput } from '../../../ui/TextInput';
import { ChoiceField, optionsOf, orNone, sharedValue, TextField } from '../fields';

interface AnnotationProps {
  list: AnnotatedList;
  elements: readonly (Annotations & { id: string })[];
}

/** An engine gets `3` as a number and `true` as a flag, but `007` as it was typed. */
function valueIn(text: string): string | number | boolean {
  if (text === 'true' || text === 'false') return text === 'true';
  return Number.isFinite(Number(text)) && String(Number(text)) === text ? Number(text) : text;
}

function tagsIn(text: string): string[] | undefined {
  const tags = text.split(',').flatMap((tag) => tag.trim() || []);
  return tags.length > 0 ? [...new Set(tags)] : undefined;
}

function Properties({ list, elements }: AnnotationProps): ReactElement {
  const ids = elements.map(({ id }) => id);
  const names = [...new Set(elements.flatMap(({ properties = {} }) => Object.keys(properties)))];
  const [added, setAdded] = useState<string>();
  function add(): void {
    let name = 'name';
    for (let copy = 2; names.includes(name); copy++) name = `name${copy}`;
    commit('Add property', setProperty(list, ids, name, ''));
    setAdded(name);
  }
  return (
    <>
      <Field name="Properties" hint="Names and values of your own, for the game">
        <IconButton icon={Plus} label="Add property" onClick={add} />
      </Field>
      {names.map((name, at) => {
        const value = sharedValue(elements.map(({ properties }) => properties?.[name]));
        return (
          <div key={at} className="property">
            <TextInput
              label={`Name of property ${at + 1}`}
              action="Rename property"
              value={name}
              autoFocus={name === added}
              onDone={() => setAdded(undefined)}
              editFor={(text) => {
                if (!/^\p{L}/u.test(text)) return { fault: 'A name starts with a letter.' };
                return text !== name && names.includes(text)
                  ? { fault: 'Another property has this name.' }
                  : renameProperty(list, ids, name, text);
              }}
            />
            <TextInput
              label={`Value of ${name}`}
              action="Change property"
              value={value === MIXED ? '' : String(value)}
              placeholder={value === MIXED ? 'Mixed' : 'Value'}
              editFor={(text) => setProperty(list, ids, name, valueIn(text))}
            />
            <IconButton
              icon={X}
              label={`Remove ${name}`}
              onClick={() => commit('Remove property', setProperty(list, ids, name, undefined))}
            />
          </div>
        );
      })}
    </>
  );
}

export function AnnotationFields({ list, elements }: AnnotationProps): ReactElement {
  const ids = elements.map(({ id }) => id);
  return (
    <FoldedSection
      name="Notes"
      isInUse={elements.some(({ color, tags, notes, properties }) => color ?? tags ?? notes ?? properties)}
      title={`Notes on ${elements.length === 1 ? `the ${list.slice(0, -1)}` : `the ${list}`}`}
    >
      <ChoiceField
        name="Colour"
        options={orNone('Automatic', optionsOf(SWATCHES))}
        value={sharedValue(elements.map(({ color }) => color))}
        editFor={(color) => changeFields<ListName>(list, ids, { color })}
      />
      <TextField
        name="Tags"
        placeholder="e.g. dark, indoors"
        value={sharedValue(elements.map(({ tags = [] }) => tags.join(', ')))}
        editFor={(text) => changeFields<ListName>(list, ids, { tags: tagsIn(text) })}
      />
      <TextField
        name="Notes"
        multiline
        value={sharedValue(elements.map(({ notes = '' }) => notes))}
        editFor={(text) => changeFields<ListName>(list, ids, { notes: text || undefined })}
      />
      <Properties list={list} elements={elements} />
    </FoldedSection>
  );
}
