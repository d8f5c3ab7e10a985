<!-- ruleid: template-xss -->
<p>Hello, ${param.name}</p>
