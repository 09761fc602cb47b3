import { accountsSuite } from "./accounts_suite.ts";
import { authLimitsSuite } from "./auth_limits_suite.ts";
import { deletionSuite } from "./deletion_suite.ts";
import { likenessesSuite } from "./likenesses_suite.ts";
import { nicknamesSuite } from "./nicknames_suite.ts";
import { sessionsSuite } from "./sessions_suite.ts";

export function identitySuite(test) {
  nicknamesSuite(test);
  likenessesSuite(test);
  accountsSuite(test);
  sessionsSuite(test);
  authLimitsSuite(test);
  deletionSuite(test);
}
