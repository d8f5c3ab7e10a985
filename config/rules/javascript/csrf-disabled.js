// ruleid: javascript-csrf-disabled
new ApolloServer({ schema, csrfPrevention: false });
// ok: javascript-csrf-disabled
new ApolloServer({ schema, csrfPrevention: true });
