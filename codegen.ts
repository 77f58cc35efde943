import type { CodegenConfig } from '@graphql-codegen/cli';
import { sdkOperations, sdkTables } from './scripts/sdk-operations.ts';

/** Types the operations in one client's .graphql files. Documents are strings, so no client loads a parser. */
const client = (folder: string, documents: string[] = [], plugins: Record<string, object>[] = []) => ({
  [`${folder}/generated.ts`]: {
    documents: [`${folder}/**/*.graphql`, ...documents],
    plugins: ['typescript-operations', 'typed-document-node', ...plugins],
    config: {
      documentMode: 'string',
      useTypeImports: true,
      strictScalars: true,
      scalars: { ID: 'string', DateTime: 'string', Duration: 'string', JSON: 'unknown', Position: 'number' },
    },
  },
});

const config: CodegenConfig = {
  schema: 'schema/schema.graphql',
  ignoreNoDocuments: true,
  generates: {
    ...client('src/client', [sdkOperations], [{ add: { content: sdkTables, placement: 'append' } }]),
    ...client('src/cli'),
    ...client('src/console'),
  },
};

export default config;
