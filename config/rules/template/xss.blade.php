<!-- ruleid: template-xss -->
<p>{!! request('q') !!}</p>
<!-- ruleid: template-xss -->
<p>{!! 'Hello ' . $request->input('name') !!}</p>
<!-- ruleid: template-xss -->
<p>{!! $_GET['q'] !!}</p>
<!-- ruleid: template-unescaped-output -->
<p>{!! $comment->body !!}</p>
<!-- ruleid: template-unescaped-output -->
<p>{!! nl2br($comment->body) !!}</p>
<!-- ok: template-xss, template-unescaped-output -->
<p>{{ request('q') }} {!! nl2br(e($comment->body)) !!}</p>
<!-- ok: template-xss, template-unescaped-output -->
<p>{!! __('welcome') !!} {!! $slot !!} {!! $posts->links() !!}</p>
<!-- ok: template-xss, template-unescaped-output -->
{{-- {!! request('q') !!} --}}
<!-- ruleid: template-xss -->
<p>{!! request()->q !!}</p>
