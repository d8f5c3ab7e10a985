<%@ page contentType="text/html" %>
<!-- ruleid: template-xss -->
<p>${param.name}</p>
<!-- ruleid: template-xss -->
<input value="<%= request.getParameter("name") %>">
<!-- ruleid: template-xss -->
<c:out value="${param.name}" escapeXml="false"/>
<!-- ruleid: template-unescaped-output -->
<c:out value="${post.title}" escapeXml="false"/>
<!-- ruleid: template-unescaped-output -->
<p>${comment.body}</p>
<!-- ok: template-xss, template-unescaped-output -->
<c:out value="${param.name}"/> ${fn:escapeXml(param.name)}
<!-- ok: template-xss, template-unescaped-output -->
<c:if test="${param.failed}">${param.page == 1 ? "first" : ""} ${order.total}</c:if>
<!-- ok: template-xss, template-unescaped-output -->
<p><%= Encode.forHtml(request.getParameter("name")) %></p>
<!-- ok: template-xss, template-unescaped-output -->
<%-- ${param.name} --%>
<% String city = request.getParameter("city"); if (city == null) city = ""; %>
<!-- ruleid: template-xss -->
<p><%= city %></p>
<% String zip = request.getParameter("zip"); zip = Encode.forHtml(zip); %>
<!-- ok: template-xss, template-unescaped-output -->
<p><%= zip %></p>
<% String code = request.getParameter("code"); if (!code.matches("[a-z]+")) return; %>
<!-- ok: template-xss, template-unescaped-output -->
<p><%= code %></p>
<!-- ok: template-xss, template-unescaped-output -->
<title>${param.pageTitle}</title>
<!-- ruleid: template-xss -->
<% out.println("Hello " + request.getParameter("name")); %>
<!-- ok: template-xss, template-unescaped-output -->
<% out.println(Encode.forHtml(request.getParameter("name"))); System.out.println(request.getParameter("name")); %>
