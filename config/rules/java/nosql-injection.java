class NosqlInjection {
  @GetMapping("/users")
  public void users(@RequestParam String name) {
    // ruleid: java-nosql-injection
    mongo.find(new BasicQuery("{name: '" + name + "'}"), User.class);
    // ruleid: java-nosql-injection
    users.find(Document.parse("{name: '" + name + "'}"));
    // ruleid: java-nosql-injection
    Document filter = Document.parse(name);
    // ruleid: java-nosql-injection
    users.find(new Document("$where", "this.name == '" + name + "'"));
    // ok: java-nosql-injection
    users.find(Filters.eq("name", name));
    // ok: java-nosql-injection
    users.insertOne(Document.parse(name));
  }
}
