void find(xmlXPathContextPtr context, const char *name, int age) {
    // ruleid: c-xpath-interpolation
    snprintf(query, sizeof query, "//user[name='%s']", name);
    // ok: c-xpath-interpolation
    snprintf(query, sizeof query, "//user[age='%d']", age);
}
