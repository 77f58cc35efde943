import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { SECRET_FILES, secretIn } from '../secret-file.ts';

export const adminTokenPath = (folder: string): string => join(folder, SECRET_FILES.adminToken);

/** The admin token that was given or, failing that, the folder's own, which is made on the first start. */
export function adminTokenOf(folder: string, given: string | undefined): string {
  const path = adminTokenPath(folder);
  const token = given ? given.trim() : secretIn(path, () => `wr-admin.${randomBytes(32).toString('base64url')}`);
  if (!/^[\x21-\x7e]+$/.test(token)) {
    throw new Error(
      `The admin token in ${given ? 'WARROOM_ADMIN_TOKEN' : path} must be printable ASCII, without spaces.`,
    );
  }
  return token;
}
