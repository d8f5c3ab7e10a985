void parse(const char *text, int size) {
    // ruleid: c-xxe
    xmlReadMemory(text, size, "order.xml", NULL, XML_PARSE_NOENT);
    // ok: c-xxe
    xmlReadMemory(text, size, "order.xml", NULL, XML_PARSE_NONET);
}
