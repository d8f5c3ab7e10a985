<template>
  <!-- ruleid: template-xss -->
  <p v-html="$route.query.message"></p>
  <!-- ruleid: template-xss -->
  <p v-html="'<b>' + route.params.name + '</b>'"></p>
  <!-- ruleid: template-unescaped-output -->
  <p v-html="comment.body"></p>
  <!-- ok: template-xss, template-unescaped-output -->
  <p v-html="$t('welcome')">{{ route.query.message }}</p>
  <!-- ok: template-xss, template-unescaped-output -->
  <p v-html="labels[route.query.kind]"></p>
  <!-- ruleid: template-xss, template-unescaped-output -->
  <p v-html="notice"></p>
  <!-- ruleid: template-unescaped-output -->
  <p v-html="note"></p>
</template>
<script>
export default {
  computed: {
    notice() {
      return this.$route.query.notice || "";
    },
    note() {
      return this.$route.query.done ? "<b>Done</b>" : "";
    },
  },
};
</script>
