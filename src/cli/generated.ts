/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** Where an escalation stands. */
export type EscalationStatus =
  /** Someone is on it. */
  | 'ACKNOWLEDGED'
  /** Only recorded: its severity is INFO. */
  | 'LOGGED'
  /** Waits for its assignee. */
  | 'OPEN'
  /** Decided, or over by itself. */
  | 'RESOLVED';

/** Which events are wanted. All that is given must hold. */
export type EventFilter = {
  /** That involve this member. */
  member?: string | null | undefined;
  /** At or after this time. */
  since?: string | null | undefined;
  /** That concern this task. */
  taskId?: string | null | undefined;
  /** With all of these words in their text, in any order or letter case. */
  text?: string | null | undefined;
  /** Of one of these types. */
  types?: Array<string> | null | undefined;
  /** At or before this time. */
  until?: string | null | undefined;
  /** That are, or are not, the war room's. */
  warRoom?: boolean | null | undefined;
};

/** Where a handoff stands. */
export type HandoffStatus =
  /** The recipient took the work. */
  | 'ACCEPTED'
  /** Its tasks closed, or its recipient left, before it was answered. */
  | 'CANCELLED'
  /** The recipient turned it down. */
  | 'DECLINED'
  /** Waits for an answer. */
  | 'PENDING';

/** What an inbox item is, and so how to answer it. */
export type InboxKind =
  /** The decision on an escalation that you raised. */
  | 'DECISION'
  /** A matter for you to resolve or forward. */
  | 'ESCALATION'
  /** Work offered to you: accept or decline it. Or one of yours that was declined. */
  | 'HANDOFF'
  /** A message, which needs no answer. */
  | 'MESSAGE'
  /** A notice: acknowledge it. */
  | 'NOTICE'
  /** A check that you still read your inbox. Reading it is the answer. */
  | 'PROBE'
  /** News from the engine, such as a lease that is now yours. */
  | 'SIGNAL'
  /** A task became yours, or one of yours changed. */
  | 'TASK';

/** Whether a member is running. Humans are always ALIVE. */
export type MemberStatus =
  /** Booted. */
  | 'ALIVE'
  /** Fell silent, or left a probe unread. */
  | 'DEAD'
  /** Has nothing to do, and is not watched. */
  | 'IDLE'
  /** Not booted, or stopped. */
  | 'OFFLINE'
  /** Has left the swarm. */
  | 'RETIRED'
  /** Has missed two heartbeats. */
  | 'SUSPECT';

/** Why a call was refused. Where several apply, the first is given. */
export type RefusalCode =
  /** It has already been answered, closed or done. */
  | 'ALREADY_DONE'
  /** The call would come back round to a member who already had it. */
  | 'CIRCULAR_CALL'
  /** Only a human may do this. */
  | 'HUMANS_DECIDE'
  /** The charter has faults. `faults` lists each, with its line. */
  | 'INVALID_CHARTER'
  /** A value is malformed or past a limit. `faults` says which. */
  | 'INVALID_INPUT'
  /** The key was already used with another call or input. */
  | 'KEY_REUSED'
  /** The conversation is looping, and is shut for a while. */
  | 'LOOP_DETECTED'
  /** The charter does not allow it. */
  | 'NOT_ALLOWED'
  /** No approval covers this action. */
  | 'NOT_APPROVED'
  /** An agent must boot first. */
  | 'NOT_BOOTED'
  /** Nothing with that id exists that the caller may act on. */
  | 'NOT_FOUND'
  /** The work is outside the recipient's scope. */
  | 'OUT_OF_SCOPE'
  /** The call breaks the order of the pipeline. */
  | 'OUT_OF_SEQUENCE'
  /** The caller's budget for this period is spent. */
  | 'OVER_BUDGET'
  /** The caller is in quarantine, which only a human lifts. */
  | 'QUARANTINED'
  /** Too many calls. Wait, then retry with the same key. */
  | 'RATE_LIMITED'
  /** The caller may only reply to that member, once per message. */
  | 'REPLY_ONLY'
  /** A silent member only observes: it sends nothing and can owe nothing. */
  | 'SILENT_MEMBER'
  /** A newer process has booted as this member. This one must exit. */
  | 'STALE_INCARNATION'
  /** A blocker on the task must be resolved first. */
  | 'TASK_BLOCKED'
  /** A limit on open things has been reached. */
  | 'TOO_MANY_OPEN'
  /** The work needs more trust than the recipient has. */
  | 'TRUST_TOO_LOW'
  /** No member has that name. */
  | 'UNKNOWN_MEMBER'
  /** The call needs a task that exists. */
  | 'UNKNOWN_TASK';

/** Who gets an escalation first. */
export type Route =
  /** The manager, who resolves or forwards it. */
  | 'CHAIN'
  /** The nearest human above. Only a human resolves it. */
  | 'HUMAN'
  /** The moderator. Every member may read it. */
  | 'WAR_ROOM';

/** How pressing something is. */
export type Severity =
  /** To be looked at in the next review. */
  | 'ATTENTION'
  /** Work has stopped until someone acts. */
  | 'BLOCKER'
  /** For the record. */
  | 'INFO';

/** What an escalation is for. */
export type Trigger =
  /** A member has spent past its budget. */
  | 'BUDGET_EXCEEDED'
  /** People need to talk. */
  | 'CULTURAL_SIGNAL'
  /** Leases are waited for in a circle, or for too long. */
  | 'DEADLOCK'
  /** A member with reports died. */
  | 'DEAD_MASTER'
  /** Someone must choose. */
  | 'DECISION_REQUIRED'
  /** Talk, or a task, is going round in circles. */
  | 'LOOP_DETECTED'
  /** A member without reports died. */
  | 'MEMBER_DOWN'
  /** A member stopped because its orchestrator's process is gone. */
  | 'ORPHANED'
  /** A member has left handoffs or notices unanswered. */
  | 'OVERDUE'
  /** A task has no working owner, or an owner has too much blocked. */
  | 'OWNERSHIP_GAP'
  /** A member suspects an intrusion. */
  | 'RED_ALERT'
  /** The work is outside a member's scope. */
  | 'SCOPE_EXCEEDED'
  /** A measurement is past its bound. */
  | 'THRESHOLD_BREACHED'
  /** The work needs more trust than a member has. */
  | 'TRUST_BOUNDARY';

export type SwarmHeadQueryVariables = Exact<{
  swarm?: string | null | undefined;
}>;


export type SwarmHeadQuery = { swarm: { position: number, hash: string } };

export type ExportPageQueryVariables = Exact<{
  swarm?: string | null | undefined;
  after: number;
  through: number;
}>;


export type ExportPageQuery = { swarm: { export: { text: string, position: number, hasNextPage: boolean } } };

export type IncidentListQueryVariables = Exact<{
  swarm?: string | null | undefined;
  first: number;
  after?: string | null | undefined;
}>;


export type IncidentListQuery = { swarm: { incidents: { nodes: Array<{ id: string, title: string, openedAt: string, openedPosition: number, closedAt: string | null, closedPosition: number | null, durationMs: number | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } };

export type IncidentHeadFragment = { id: string, title: string, openedAt: string, openedPosition: number, closedAt: string | null, closedPosition: number | null, durationMs: number | null };

export type IncidentNamedQueryVariables = Exact<{
  swarm?: string | null | undefined;
  id: string;
}>;


export type IncidentNamedQuery = { swarm: { name: string, position: number, incident: { id: string, title: string, openedAt: string, openedPosition: number, closedAt: string | null, closedPosition: number | null, durationMs: number | null } | null, escalation: { incident: { id: string, title: string, openedAt: string, openedPosition: number, closedAt: string | null, closedPosition: number | null, durationMs: number | null } | null } | null } };

export type IncidentTimelineQueryVariables = Exact<{
  swarm?: string | null | undefined;
  id: string;
  first: number;
  after?: string | null | undefined;
}>;


export type IncidentTimelineQuery = { swarm: { incident: { timeline: { nodes: Array<{ position: number, at: string, type: string, actor: string | null, to: Array<string>, members: Array<string>, taskIds: Array<string>, causedBy: number | null, summary: string, data: unknown }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null } };

export type IncidentEscalationsQueryVariables = Exact<{
  swarm?: string | null | undefined;
  id: string;
  first: number;
  after?: string | null | undefined;
}>;


export type IncidentEscalationsQuery = { swarm: { incident: { escalations: { nodes: Array<{ id: string, trigger: Trigger, severity: Severity, status: EscalationStatus, raisedAt: string, assignee: { name: string } | null, decision: { text: string, approved: boolean | null, at: string, by: { name: string } | null } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null } };

export type HierarchyAsOfQueryVariables = Exact<{
  swarm?: string | null | undefined;
  asOf: number;
  first: number;
  after?: string | null | undefined;
}>;


export type HierarchyAsOfQuery = { swarm: { position: number, hash: string, charterVersion: number, members: { nodes: Array<{ name: string, role: string, cell: string | null, human: boolean, status: MemberStatus, quarantined: boolean, unreadCount: number | null, manager: { name: string } | null, charteredManager: { name: string } | null, health: { score: number, factors: Array<{ name: string, penalty: number, detail: string }> } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } };

export type MemberAsOfQueryVariables = Exact<{
  swarm?: string | null | undefined;
  asOf: number;
  name: string;
}>;


export type MemberAsOfQuery = { swarm: { member: { name: string, role: string, cell: string | null, human: boolean, status: MemberStatus, quarantined: boolean, unreadCount: number | null, manager: { name: string } | null, charteredManager: { name: string } | null, health: { score: number, factors: Array<{ name: string, penalty: number, detail: string }> } } | null } };

export type ChangedCallsFragment = { total: number, nodes: Array<{ position: number, at: string, member: string, call: string, to: string | null, code: RefusalCode, message: string }> };

export type ChangedEscalationsFragment = { total: number, nodes: Array<{ position: number, at: string, trigger: Trigger, severity: Severity, about: string | null, assignee: string | null, found: string }> };

export type WhatIfQueryVariables = Exact<{
  swarm?: string | null | undefined;
  charter: string;
  after?: number | null | undefined;
  through?: number | null | undefined;
  since?: string | null | undefined;
  until?: string | null | undefined;
}>;


export type WhatIfQuery = { swarm: { whatIf: { after: number, through: number, position: number, complete: boolean, judged: number, unjudged: number, moot: number, refused: { total: number, nodes: Array<{ position: number, at: string, member: string, call: string, to: string | null, code: RefusalCode, message: string }> }, allowed: { total: number, nodes: Array<{ position: number, at: string, member: string, call: string, to: string | null, code: RefusalCode, message: string }> }, raised: { total: number, nodes: Array<{ position: number, at: string, trigger: Trigger, severity: Severity, about: string | null, assignee: string | null, found: string }> }, spared: { total: number, nodes: Array<{ position: number, at: string, trigger: Trigger, severity: Severity, about: string | null, assignee: string | null, found: string }> } } } };

export type EventSearchQueryVariables = Exact<{
  swarm?: string | null | undefined;
  filter?: EventFilter | null | undefined;
  first: number;
  after?: string | null | undefined;
}>;


export type EventSearchQuery = { swarm: { events: { nodes: Array<{ position: number, at: string, type: string, actor: string | null, members: Array<string>, taskIds: Array<string>, causedBy: number | null, summary: string, data: unknown }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } };

export type HealthFragment = { score: number, factors: Array<{ name: string, penalty: number, detail: string }> };

export type MemberLineFragment = { name: string, role: string, cell: string | null, human: boolean, status: MemberStatus, quarantined: boolean, unreadCount: number | null, manager: { name: string } | null, charteredManager: { name: string } | null, health: { score: number, factors: Array<{ name: string, penalty: number, detail: string }> } };

export type EscalationLineFragment = { id: string, trigger: Trigger, severity: Severity, status: EscalationStatus, raisedAt: string, found: string, action: unknown, raisedBy: { name: string } | null, assignee: { name: string } | null };

export type StatusQueryVariables = Exact<{
  swarm?: string | null | undefined;
  first: number;
  after?: string | null | undefined;
}>;


export type StatusQuery = { swarm: { name: string, position: number, health: { score: number, factors: Array<{ name: string, penalty: number, detail: string }> }, members: { nodes: Array<{ name: string, role: string, cell: string | null, human: boolean, status: MemberStatus, quarantined: boolean, unreadCount: number | null, manager: { name: string } | null, charteredManager: { name: string } | null, health: { score: number, factors: Array<{ name: string, penalty: number, detail: string }> } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } };

export type EscalationListQueryVariables = Exact<{
  swarm?: string | null | undefined;
  status?: Array<EscalationStatus> | EscalationStatus | null | undefined;
  assignee?: string | null | undefined;
  first: number;
  after?: string | null | undefined;
}>;


export type EscalationListQuery = { swarm: { escalations: { nodes: Array<{ id: string, trigger: Trigger, severity: Severity, status: EscalationStatus, raisedAt: string, found: string, action: unknown, raisedBy: { name: string } | null, assignee: { name: string } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } };

export type EscalationDetailQueryVariables = Exact<{
  swarm?: string | null | undefined;
  id: string;
}>;


export type EscalationDetailQuery = { swarm: { escalation: { route: Route, dueAt: string | null, why: string, suggested: string | null, taskIds: Array<string>, reportCount: number, id: string, trigger: Trigger, severity: Severity, status: EscalationStatus, raisedAt: string, found: string, action: unknown, about: { name: string } | null, incident: { id: string, title: string } | null, comments: Array<{ text: string, at: string, by: { name: string } }>, decision: { text: string, approved: boolean | null, redeemed: boolean, at: string, by: { name: string } | null } | null, raisedBy: { name: string } | null, assignee: { name: string } | null } | null } };

export type OpenInboxQueryVariables = Exact<{
  first: number;
  after?: string | null | undefined;
}>;


export type OpenInboxQuery = { me: { inbox: { nodes: Array<{ id: string, position: number, at: string, kind: InboxKind, eventType: string, text: string, taskIds: Array<string>, read: boolean, from: { name: string } | null, handoff: { id: string, status: HandoffStatus, actionNeeded: string, severity: Severity, data: unknown } | null, notice: { id: string } | null, escalation: { id: string, severity: Severity, status: EscalationStatus } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null } };

export type LastStateQueryVariables = Exact<{ [key: string]: never; }>;


export type LastStateQuery = { me: { status: MemberStatus, lastState: unknown } };

export type SwarmsQueryVariables = Exact<{ [key: string]: never; }>;


export type SwarmsQuery = { swarms: Array<string> };

export type CharterQueryVariables = Exact<{
  swarm?: string | null | undefined;
}>;


export type CharterQuery = { swarm: { name: string, charter: string | null, charterVersion: number } };

export type PresenceQueryVariables = Exact<{ [key: string]: never; }>;


export type PresenceQuery = { me: { human: boolean, status: MemberStatus, incarnation: number, limits: unknown } };

export type MemberNamedQueryVariables = Exact<{
  swarm?: string | null | undefined;
  name: string;
}>;


export type MemberNamedQuery = { swarm: { member: { name: string } | null } };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}
export const IncidentHeadFragmentDoc = new TypedDocumentString(`
    fragment IncidentHead on Incident {
  id
  title
  openedAt
  openedPosition
  closedAt
  closedPosition
  durationMs
}
    `, {"fragmentName":"IncidentHead"}) as unknown as TypedDocumentString<IncidentHeadFragment, unknown>;
export const ChangedCallsFragmentDoc = new TypedDocumentString(`
    fragment ChangedCalls on ChangedCallList {
  total
  nodes {
    position
    at
    member
    call
    to
    code
    message
  }
}
    `, {"fragmentName":"ChangedCalls"}) as unknown as TypedDocumentString<ChangedCallsFragment, unknown>;
export const ChangedEscalationsFragmentDoc = new TypedDocumentString(`
    fragment ChangedEscalations on ChangedEscalationList {
  total
  nodes {
    position
    at
    trigger
    severity
    about
    assignee
    found
  }
}
    `, {"fragmentName":"ChangedEscalations"}) as unknown as TypedDocumentString<ChangedEscalationsFragment, unknown>;
export const HealthFragmentDoc = new TypedDocumentString(`
    fragment Health on Health {
  score
  factors {
    name
    penalty
    detail
  }
}
    `, {"fragmentName":"Health"}) as unknown as TypedDocumentString<HealthFragment, unknown>;
export const MemberLineFragmentDoc = new TypedDocumentString(`
    fragment MemberLine on Member {
  name
  role
  cell
  human
  status
  quarantined
  unreadCount
  manager {
    name
  }
  charteredManager {
    name
  }
  health {
    ...Health
  }
}
    fragment Health on Health {
  score
  factors {
    name
    penalty
    detail
  }
}`, {"fragmentName":"MemberLine"}) as unknown as TypedDocumentString<MemberLineFragment, unknown>;
export const EscalationLineFragmentDoc = new TypedDocumentString(`
    fragment EscalationLine on Escalation {
  id
  trigger
  severity
  status
  raisedAt
  raisedBy {
    name
  }
  assignee {
    name
  }
  found
  action
}
    `, {"fragmentName":"EscalationLine"}) as unknown as TypedDocumentString<EscalationLineFragment, unknown>;
export const SwarmHeadDocument = new TypedDocumentString(`
    query SwarmHead($swarm: String) {
  swarm(name: $swarm) {
    position
    hash
  }
}
    `) as unknown as TypedDocumentString<SwarmHeadQuery, SwarmHeadQueryVariables>;
export const ExportPageDocument = new TypedDocumentString(`
    query ExportPage($swarm: String, $after: Position!, $through: Position!) {
  swarm(name: $swarm) {
    export(after: $after, through: $through) {
      text
      position
      hasNextPage
    }
  }
}
    `) as unknown as TypedDocumentString<ExportPageQuery, ExportPageQueryVariables>;
export const IncidentListDocument = new TypedDocumentString(`
    query IncidentList($swarm: String, $first: Int!, $after: String) {
  swarm(name: $swarm) {
    incidents(newestFirst: true, first: $first, after: $after) {
      nodes {
        ...IncidentHead
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    fragment IncidentHead on Incident {
  id
  title
  openedAt
  openedPosition
  closedAt
  closedPosition
  durationMs
}`) as unknown as TypedDocumentString<IncidentListQuery, IncidentListQueryVariables>;
export const IncidentNamedDocument = new TypedDocumentString(`
    query IncidentNamed($swarm: String, $id: ID!) {
  swarm(name: $swarm) {
    name
    position
    incident(id: $id) {
      ...IncidentHead
    }
    escalation(id: $id) {
      incident {
        ...IncidentHead
      }
    }
  }
}
    fragment IncidentHead on Incident {
  id
  title
  openedAt
  openedPosition
  closedAt
  closedPosition
  durationMs
}`) as unknown as TypedDocumentString<IncidentNamedQuery, IncidentNamedQueryVariables>;
export const IncidentTimelineDocument = new TypedDocumentString(`
    query IncidentTimeline($swarm: String, $id: ID!, $first: Int!, $after: String) {
  swarm(name: $swarm) {
    incident(id: $id) {
      timeline(first: $first, after: $after) {
        nodes {
          position
          at
          type
          actor
          to
          members
          taskIds
          causedBy
          summary
          data
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<IncidentTimelineQuery, IncidentTimelineQueryVariables>;
export const IncidentEscalationsDocument = new TypedDocumentString(`
    query IncidentEscalations($swarm: String, $id: ID!, $first: Int!, $after: String) {
  swarm(name: $swarm) {
    incident(id: $id) {
      escalations(first: $first, after: $after) {
        nodes {
          id
          trigger
          severity
          status
          raisedAt
          assignee {
            name
          }
          decision {
            by {
              name
            }
            text
            approved
            at
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<IncidentEscalationsQuery, IncidentEscalationsQueryVariables>;
export const HierarchyAsOfDocument = new TypedDocumentString(`
    query HierarchyAsOf($swarm: String, $asOf: Position!, $first: Int!, $after: String) {
  swarm(name: $swarm, asOf: $asOf) {
    position
    hash
    charterVersion
    members(first: $first, after: $after) {
      nodes {
        ...MemberLine
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    fragment Health on Health {
  score
  factors {
    name
    penalty
    detail
  }
}
fragment MemberLine on Member {
  name
  role
  cell
  human
  status
  quarantined
  unreadCount
  manager {
    name
  }
  charteredManager {
    name
  }
  health {
    ...Health
  }
}`) as unknown as TypedDocumentString<HierarchyAsOfQuery, HierarchyAsOfQueryVariables>;
export const MemberAsOfDocument = new TypedDocumentString(`
    query MemberAsOf($swarm: String, $asOf: Position!, $name: String!) {
  swarm(name: $swarm, asOf: $asOf) {
    member(name: $name) {
      ...MemberLine
    }
  }
}
    fragment Health on Health {
  score
  factors {
    name
    penalty
    detail
  }
}
fragment MemberLine on Member {
  name
  role
  cell
  human
  status
  quarantined
  unreadCount
  manager {
    name
  }
  charteredManager {
    name
  }
  health {
    ...Health
  }
}`) as unknown as TypedDocumentString<MemberAsOfQuery, MemberAsOfQueryVariables>;
export const WhatIfDocument = new TypedDocumentString(`
    query WhatIf($swarm: String, $charter: String!, $after: Position, $through: Position, $since: DateTime, $until: DateTime) {
  swarm(name: $swarm) {
    whatIf(
      charter: $charter
      after: $after
      through: $through
      since: $since
      until: $until
      wait: "500ms"
    ) {
      after
      through
      position
      complete
      judged
      unjudged
      moot
      refused {
        ...ChangedCalls
      }
      allowed {
        ...ChangedCalls
      }
      raised {
        ...ChangedEscalations
      }
      spared {
        ...ChangedEscalations
      }
    }
  }
}
    fragment ChangedCalls on ChangedCallList {
  total
  nodes {
    position
    at
    member
    call
    to
    code
    message
  }
}
fragment ChangedEscalations on ChangedEscalationList {
  total
  nodes {
    position
    at
    trigger
    severity
    about
    assignee
    found
  }
}`) as unknown as TypedDocumentString<WhatIfQuery, WhatIfQueryVariables>;
export const EventSearchDocument = new TypedDocumentString(`
    query EventSearch($swarm: String, $filter: EventFilter, $first: Int!, $after: String) {
  swarm(name: $swarm) {
    events(filter: $filter, newestFirst: true, first: $first, after: $after) {
      nodes {
        position
        at
        type
        actor
        members
        taskIds
        causedBy
        summary
        data
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    `) as unknown as TypedDocumentString<EventSearchQuery, EventSearchQueryVariables>;
export const StatusDocument = new TypedDocumentString(`
    query Status($swarm: String, $first: Int!, $after: String) {
  swarm(name: $swarm) {
    name
    position
    health {
      ...Health
    }
    members(first: $first, after: $after) {
      nodes {
        ...MemberLine
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    fragment Health on Health {
  score
  factors {
    name
    penalty
    detail
  }
}
fragment MemberLine on Member {
  name
  role
  cell
  human
  status
  quarantined
  unreadCount
  manager {
    name
  }
  charteredManager {
    name
  }
  health {
    ...Health
  }
}`) as unknown as TypedDocumentString<StatusQuery, StatusQueryVariables>;
export const EscalationListDocument = new TypedDocumentString(`
    query EscalationList($swarm: String, $status: [EscalationStatus!], $assignee: String, $first: Int!, $after: String) {
  swarm(name: $swarm) {
    escalations(status: $status, assignee: $assignee, first: $first, after: $after) {
      nodes {
        ...EscalationLine
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    fragment EscalationLine on Escalation {
  id
  trigger
  severity
  status
  raisedAt
  raisedBy {
    name
  }
  assignee {
    name
  }
  found
  action
}`) as unknown as TypedDocumentString<EscalationListQuery, EscalationListQueryVariables>;
export const EscalationDetailDocument = new TypedDocumentString(`
    query EscalationDetail($swarm: String, $id: ID!) {
  swarm(name: $swarm) {
    escalation(id: $id) {
      ...EscalationLine
      route
      about {
        name
      }
      dueAt
      why
      suggested
      taskIds
      reportCount
      incident {
        id
        title
      }
      comments {
        by {
          name
        }
        text
        at
      }
      decision {
        by {
          name
        }
        text
        approved
        redeemed
        at
      }
    }
  }
}
    fragment EscalationLine on Escalation {
  id
  trigger
  severity
  status
  raisedAt
  raisedBy {
    name
  }
  assignee {
    name
  }
  found
  action
}`) as unknown as TypedDocumentString<EscalationDetailQuery, EscalationDetailQueryVariables>;
export const OpenInboxDocument = new TypedDocumentString(`
    query OpenInbox($first: Int!, $after: String) {
  me {
    inbox(first: $first, after: $after) {
      nodes {
        id
        position
        at
        kind
        eventType
        from {
          name
        }
        text
        taskIds
        read
        handoff {
          id
          status
          actionNeeded
          severity
          data
        }
        notice {
          id
        }
        escalation {
          id
          severity
          status
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    `) as unknown as TypedDocumentString<OpenInboxQuery, OpenInboxQueryVariables>;
export const LastStateDocument = new TypedDocumentString(`
    query LastState {
  me {
    status
    lastState
  }
}
    `) as unknown as TypedDocumentString<LastStateQuery, LastStateQueryVariables>;
export const SwarmsDocument = new TypedDocumentString(`
    query Swarms {
  swarms
}
    `) as unknown as TypedDocumentString<SwarmsQuery, SwarmsQueryVariables>;
export const CharterDocument = new TypedDocumentString(`
    query Charter($swarm: String) {
  swarm(name: $swarm) {
    name
    charter
    charterVersion
  }
}
    `) as unknown as TypedDocumentString<CharterQuery, CharterQueryVariables>;
export const PresenceDocument = new TypedDocumentString(`
    query Presence {
  me {
    human
    status
    incarnation
    limits
  }
}
    `) as unknown as TypedDocumentString<PresenceQuery, PresenceQueryVariables>;
export const MemberNamedDocument = new TypedDocumentString(`
    query MemberNamed($swarm: String, $name: String!) {
  swarm(name: $swarm) {
    member(name: $name) {
      name
    }
  }
}
    `) as unknown as TypedDocumentString<MemberNamedQuery, MemberNamedQueryVariables>;