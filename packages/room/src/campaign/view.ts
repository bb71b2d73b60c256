import { project, type Sections, section } from '../view/section';

export const campaignSections = {
  catalogue: section(['catalogue'], (state, viewer) =>
    project(state.catalogue, ({ entry, secret }) =>
      secret && viewer.role !== 'gm' ? null : { entry, secret },
    ),
  ),
} satisfies Partial<Sections>;
