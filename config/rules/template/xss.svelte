<script>
  $: term = $page.url.searchParams.get("q") ?? "";
</script>
<!-- ruleid: template-xss -->
{@html term}
{#if shown}
  <!-- ruleid: template-xss -->
  {@html $page.url.searchParams.get("note")}
  <!-- ruleid: template-unescaped-output -->
  {@html comment.body}
  <!-- ok: template-xss, template-unescaped-output -->
  {@html sanitize(comment.body)} {comment.body}
{/if}
