@GetMapping("/calculate")
fun calculate(@RequestParam formula: String) {
    // ruleid: kotlin-code-injection
    ScriptEngineManager().getEngineByName("js").eval(formula)
    // ok: kotlin-code-injection
    SpelExpressionParser().parseExpression("length()").getValue(formula)
}
