export const EXAMPLE_QUERIES = `# Put the cursor in a query and press the play button. The book icon opens the schema.

query Studies {
  studies {
    name
    simulated
    atlas { name regionCount }
    counts { participants visits youngest oldest sites }
  }
}

query LatestFindings {
  runs(first: 5) {
    nodes {
      title
      report { headline }
      networks {
        name
        rule
        edges(first: 3) {
          nodes { type weight source { label } target { label } }
        }
      }
    }
  }
}

query StrongestStructuralEdgesOfOneVisit {
  studies {
    name
    visits(first: 1) {
      nodes {
        participantId
        age
        networks {
          edges(filter: { types: [SC] }, first: 5) {
            totalCount
            nodes { weight source { label } target { label } }
          }
        }
      }
    }
  }
}
`;
