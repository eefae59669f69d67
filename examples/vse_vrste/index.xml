<?xml version="1.0" encoding="UTF-8"?>
<quiz format="quizeditor/2" lang="sl">
  <title>Glasba in ulomki</title>
  <author>QuizEditor</author>
  <description>Ponovitev za 6. razred: notne vrednosti, poslušanje in glasbila. Kviz pokaže vse vrste vprašanj.</description>
  <question topic="Notne vrednosti">
    <text>Katera od not je <b>polovinka</b>?</text>
    <choice><image src="nota-1.png" alt="Nota s polno glavo in vratom"/></choice>
    <choice><image src="nota-2.png" alt="Nota s prazno glavo brez vratu"/></choice>
    <choice><image src="nota-3.png" alt="Nota s polno glavo, vratom in zastavico"/></choice>
    <choice correct="true"><image src="nota-4.png" alt="Nota s prazno glavo in vratom"/></choice>
    <explanation>Polovinka ima prazno glavo in vrat. Traja <math>\frac{1}{2}</math> celinke.</explanation>
  </question>
  <question topic="Notne vrednosti" kind="order" points="2">
    <text>Razvrsti note od najdaljše do najkrajše.</text>
    <item><image src="nota-2.png" alt="Nota s prazno glavo brez vratu"/></item>
    <item><image src="nota-4.png" alt="Nota s prazno glavo in vratom"/></item>
    <item><image src="nota-1.png" alt="Nota s polno glavo in vratom"/></item>
    <item><image src="nota-3.png" alt="Nota s polno glavo, vratom in zastavico"/></item>
    <explanation>Celinka, polovinka, četrtinka, osminka: vsaka traja pol toliko kot prejšnja.</explanation>
  </question>
  <question topic="Notne vrednosti" keep-order="true">
    <text>Četrtinka s piko traja <math>\frac{1}{4}+\frac{1}{8}</math> celinke. Koliko je to?</text>
    <choice><math>\frac{2}{12}</math></choice>
    <choice><math>\frac{2}{8}</math></choice>
    <choice correct="true"><math>\frac{3}{8}</math></choice>
    <choice><math>\frac{1}{2}</math></choice>
    <explanation><math>\frac{1}{4}+\frac{1}{8}=\frac{2}{8}+\frac{1}{8}=\frac{3}{8}</math></explanation>
  </question>
  <question topic="Notne vrednosti" kind="number">
    <text>Koliko osmink gre v en <math>\frac{3}{4}</math> takt?</text>
    <number value="6"/>
    <explanation>V taktu so tri četrtinke, v vsaki pa sta dve osminki.</explanation>
  </question>
  <question topic="Notne vrednosti" kind="number" points="2">
    <text>Metronom udari 120-krat v minuti. Koliko časa mine med dvema udarcema?</text>
    <number value="0.5" unit="s"/>
    <explanation><math>\frac{60}{120}=\frac{1}{2}</math>, torej pol sekunde.</explanation>
  </question>
  <question topic="Poslušanje">
    <text>Kakšen trizvok slišiš?</text>
    <sound src="posnetek-1.wav" alt="Trije toni, najprej drug za drugim in nato hkrati"/>
    <choice>durov</choice>
    <choice correct="true">molov</choice>
    <explanation>Toni so a, c in e. Spodaj je mala terca, zato trizvok zveni otožno.</explanation>
  </question>
  <question topic="Poslušanje">
    <text>Kateri dunajski ples ima tako spremljavo?</text>
    <sound src="posnetek-2.wav" alt="Poudarjen nizek ton, ki mu sledita tišja višja"/>
    <answer>valček</answer>
    <answer>dunajski valček</answer>
    <explanation>Valček je v tridobnem taktu: <b>en</b>, dva, tri.</explanation>
  </question>
  <question topic="Note in tipke" kind="spot">
    <text>Pokaži tipko, na kateri zaigraš ton <b>g</b>.</text>
    <image src="tipke.png" alt="Osem belih tipk klavirja. Prva z leve je označena s C."/>
    <spot x="0.5" y="0.56" width="0.11" height="0.3">peta bela tipka z leve</spot>
    <spot x="0.53" y="0.14" width="0.05" height="0.42"/>
    <explanation>Bele tipke si sledijo: c, d, e, f, g.</explanation>
  </question>
  <question topic="Note in tipke" kind="gaps" points="2">
    <text>Prva nota na sliki je f<sup>1</sup>. Za njo so <gap><answer>e</answer><answer>e1</answer></gap>, <gap><answer>g</answer><answer>g1</answer></gap> in <gap><answer>a</answer><answer>a1</answer></gap>.</text>
    <image src="note.png" alt="Štiri note v violinskem ključu: v prvi praznini, na prvi črti, na drugi črti in v drugi praznini"/>
  </question>
  <question topic="Glasbene oznake" kind="order">
    <text>Razvrsti oznake od najtišje do najglasnejše.</text>
    <item><i>pianissimo</i></item>
    <item><i>piano</i></item>
    <item><i>mezzoforte</i></item>
    <item><i>forte</i></item>
  </question>
  <question topic="Glasbene oznake" kind="gaps">
    <text><i>Allegro</i> pomeni <gap><answer>hitro</answer></gap>, <i>adagio</i> pa <gap><answer>počasi</answer></gap>.</text>
    <extra>glasno</extra>
    <extra>tiho</extra>
  </question>
  <question topic="Glasbila" kind="match" points="3">
    <text>Vsako glasbilo uvrsti v njegovo družino.</text>
    <pair><left>violina</left><right>godala</right></pair>
    <pair><left>kontrabas</left><right>godala</right></pair>
    <pair><left>flavta</left><right>pihala</right></pair>
    <pair><left>saksofon</left><right>pihala</right></pair>
    <pair><left>pozavna</left><right>trobila</right></pair>
    <extra>tolkala</extra>
    <explanation>Saksofon je kovinski, vendar ima jeziček kot klarinet, zato sodi med pihala.</explanation>
  </question>
  <question topic="Glasbila">
    <text>Katero glasbilo <u>nima</u> strun?</text>
    <choice>harfa</choice>
    <choice correct="true">oboa</choice>
    <choice>klavir</choice>
    <choice>citre</choice>
  </question>
  <question topic="Glasbila" kind="true-false">
    <text>Če struno skrajšamo na <math>\frac{1}{2}</math> dolžine, zazveni za oktavo višje.</text>
    <choice correct="true">Drži</choice>
    <choice>Ne drži</choice>
    <explanation>Pol krajša struna niha dvakrat hitreje.</explanation>
  </question>
</quiz>
