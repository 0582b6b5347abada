<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{{ w.language }}">
<id>{{ id }}</id>
<title>{{ title }}</title>
<updated>{{ updated.isoformat() }}</updated>
<author><name>relaykb</name></author>
<link href="{{ url }}index.html"/>
<link rel="self" href="{{ url }}feed.xml"/>
{% for page in weeks %}
{% set article, address = page.article, url ~ page.path | urlencode %}
<entry>
<id>{{ page.id }}</id>
<title>{{ article.title }}</title>
<updated>{{ page.updated.isoformat() }}</updated>
<link href="{{ address }}"/>
<summary>{{ w.counts(page.week) }}</summary>
<content type="html" xml:base="{{ address }}">{% filter forceescape %}{% include "article.html" %}{% endfilter %}</content>
</entry>
{% endfor %}
</feed>
