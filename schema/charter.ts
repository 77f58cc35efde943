import type { Credential } from '../src/engine/swarm.ts';
import { charterCommands } from '../src/rules/charter/charter.ts';
import { builder } from './kernel/builder.ts';
import { defineMutations } from './kernel/mutation.ts';

const CredentialRef = builder.objectRef<Credential>('Credential').implement({
  description: "A member's token. Only its hash is kept, so it is never shown again.",
  fields: (t) => ({
    member: t.exposeString('member', { description: "The member's name." }),
    token: t.exposeString('token', { description: 'Send it as `Authorization: Bearer TOKEN`.' }),
  }),
});

defineMutations(charterCommands, (t) => ({
  credentials: t.field({
    type: [CredentialRef],
    nullable: true,
    description: 'The tokens that this call made.',
    resolve: ({ done, credentials }) => done && credentials,
  }),
}));

builder.queryField('swarms', (t) =>
  t.stringList({
    description: 'The names of all swarms. Needs the admin token.',
    resolve(_, __, context) {
      context.requireAdmin();
      return context.host.names();
    },
  }),
);
