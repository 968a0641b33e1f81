import { Tabs } from 'radix-ui';
import type { ReactElement } from 'react';
import { titleCase } from '../elements/names';

interface TabListProps {
  label: string;
  /** Each is its tab's value and, with a capital, its name. */
  tabs: readonly string[];
  isTight?: boolean;
}

export const TabList = ({ label, tabs, isTight }: TabListProps): ReactElement => (
  <Tabs.List className={isTight ? 'tabs tight' : 'tabs'} aria-label={label}>
    {tabs.map((tab) => (
      <Tabs.Trigger key={tab} value={tab}>
        {titleCase(tab)}
      </Tabs.Trigger>
    ))}
  </Tabs.List>
);
