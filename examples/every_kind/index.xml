<?xml version="1.0" encoding="UTF-8"?>
<quiz format="quizeditor/2" lang="en">
  <title>Sound and waves</title>
  <author>QuizEditor</author>
  <description>Revision for pupils aged 12 to 14. It shows every kind of question.</description>
  <question topic="Listening">
    <text>Listen to the two tones. What is greater in the second?</text>
    <sound src="clip-1.wav" alt="Two steady tones, one after the other"/>
    <choice>its wavelength</choice>
    <choice correct="true">its frequency</choice>
    <choice>its speed</choice>
    <choice>none of these</choice>
    <explanation>The second tone is an octave higher: 880 Hz against 440 Hz.</explanation>
  </question>
  <question topic="Listening">
    <text>These two tones have the same pitch. Which property of the wave has changed?</text>
    <sound src="clip-2.wav" alt="The same tone twice"/>
    <answer>amplitude</answer>
    <answer>the amplitude</answer>
    <answer>its amplitude</answer>
    <explanation>A louder sound is a wave with a greater amplitude.</explanation>
  </question>
  <question topic="Reading traces">
    <text>Which trace shows the <b>loudest</b> sound?</text>
    <choice><image src="trace-2.png" alt="Eight waves of middling height"/></choice>
    <choice><image src="trace-3.png" alt="One and a half waves of middling height"/></choice>
    <choice correct="true"><image src="trace-1.png" alt="Three tall waves"/></choice>
    <choice><image src="trace-4.png" alt="Five flat waves"/></choice>
  </question>
  <question topic="Reading traces" kind="order" points="2">
    <text>Put these sounds in order, from the lowest pitch to the highest.</text>
    <item><image src="trace-3.png" alt="One and a half waves of middling height"/></item>
    <item><image src="trace-1.png" alt="Three tall waves"/></item>
    <item><image src="trace-4.png" alt="Five flat waves"/></item>
    <item><image src="trace-2.png" alt="Eight waves of middling height"/></item>
    <explanation>The more waves fit on the screen, the higher the pitch. Their height plays no part.</explanation>
  </question>
  <question topic="Reading traces" kind="spot">
    <text>Point to a <b>trough</b> of this wave.</text>
    <image src="wave.png" alt="Two and a half waves on a grid ten squares wide"/>
    <spot x="0.27" y="0.66" width="0.127" height="0.17">one of the lowest points</spot>
    <spot x="0.603" y="0.66" width="0.127" height="0.17">one of the lowest points</spot>
  </question>
  <question topic="Reading traces" kind="number" points="2">
    <text>Each square across stands for 1 ms. What is the frequency of this sound?</text>
    <image src="wave.png" alt="Two and a half waves on a grid ten squares wide"/>
    <number value="250" unit="Hz"/>
    <explanation>One wave takes 4 ms, so <math>f=\frac{1}{T}=\frac{1}{0.004\ \text{s}}=250\ \text{Hz}</math>.</explanation>
  </question>
  <question topic="Calculating">
    <text>A wave has the speed <math>v</math> and the frequency <math>f</math>. What is its wavelength?</text>
    <choice correct="true"><math>\lambda=\frac{v}{f}</math></choice>
    <choice><math>\lambda=\frac{f}{v}</math></choice>
    <choice><math>\lambda=v\cdot f</math></choice>
    <choice><math>\lambda=\sqrt{v\cdot f}</math></choice>
  </question>
  <question topic="Calculating" kind="number" points="3">
    <text>You clap, and hear the echo 1.5 s later. Sound travels at 343 m/s. How far away is the cliff?</text>
    <image src="cliff.png" alt="Someone claps. One arrow runs to a cliff, and another runs back."/>
    <number value="257" tolerance="3" unit="m"/>
    <explanation>The sound goes there <i>and</i> back: <math>\frac{343\cdot 1.5}{2}\approx 257</math>.</explanation>
  </question>
  <question topic="Calculating" kind="match" points="2">
    <text>Match each quantity with its unit.</text>
    <pair><left>frequency</left><right>Hz</right></pair>
    <pair><left>wavelength</left><right>m</right></pair>
    <pair><left>period</left><right>s</right></pair>
    <pair><left>speed</left><right>m/s</right></pair>
    <extra>m/s<sup>2</sup></extra>
  </question>
  <question topic="How sound travels" kind="order">
    <text>Put these in order, from where sound travels slowest to where it travels fastest.</text>
    <item>air</item>
    <item>water</item>
    <item>steel</item>
    <explanation>About 340, 1,500 and 5,900 metres a second.</explanation>
  </question>
  <question topic="How sound travels">
    <text>Through which of these can sound <u>not</u> travel?</text>
    <choice>ice</choice>
    <choice correct="true">a vacuum</choice>
    <choice>CO<sub>2</sub> gas</choice>
    <choice>a brick wall</choice>
  </question>
  <question topic="How sound travels" kind="gaps" points="2">
    <text>Sound is a <gap><answer>longitudinal</answer></gap> wave. Its particles crowd together in a <gap><answer>compression</answer></gap>, and spread out in a <gap><answer>rarefaction</answer></gap>.</text>
    <extra>transverse</extra>
    <extra>reflection</extra>
  </question>
  <question topic="Hearing" keep-order="true">
    <text>Up to about what frequency can a child hear?</text>
    <choice>200 Hz</choice>
    <choice>2,000 Hz</choice>
    <choice correct="true">20,000 Hz</choice>
    <choice>200,000 Hz</choice>
    <explanation>Anything higher is called <i>ultrasound</i>.</explanation>
  </question>
  <question topic="Hearing" kind="true-false">
    <text>High notes reach the back of a concert hall before low ones do.</text>
    <choice>True</choice>
    <choice correct="true">False</choice>
    <explanation>All pitches travel through air at the same speed, or music would arrive in a muddle.</explanation>
  </question>
</quiz>
