import { createContext, type ReactNode, use } from "react";
import { useQuery } from "urql";
import { graphql } from "../api/graphql.ts";

const ME = graphql(`query Me { me { role } }`);
const ROLES = ["VIEWER", "ANALYST", "ADMIN", "OWNER"] as const;
type Role = (typeof ROLES)[number];

const RoleContext = createContext<Role>("VIEWER");

export function SignedIn({ children }: { children: ReactNode }): ReactNode {
  const [{ data }] = useQuery({ query: ME });
  return <RoleContext value={data?.me.role ?? "VIEWER"}>{children}</RoleContext>;
}

export function useMay(as: Role): boolean {
  return ROLES.indexOf(use(RoleContext)) >= ROLES.indexOf(as);
}

/** Hides actions from those whom the server would refuse. */
export function May({ as, children }: { as: Role; children: ReactNode }): ReactNode {
  return useMay(as) && children;
}
