<script setup lang="ts">
const route = useRoute();
const notice = computed(() => route.query.notice as string);
const note = computed(() => DOMPurify.sanitize(route.query.note));
</script>
<template>
  <!-- ruleid: template-xss -->
  <p v-html="notice"></p>
  <!-- ruleid: template-xss -->
  <p v-html="useRoute().query.notice"></p>
  <!-- ruleid: template-unescaped-output -->
  <p v-html="comment.body"></p>
  <!-- ok: template-xss, template-unescaped-output -->
  <p v-html="note"></p>
  <!-- ok: template-xss, template-unescaped-output -->
  <p v-html="DOMPurify.sanitize(route.query.message)"></p>
</template>
