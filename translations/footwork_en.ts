<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>footwork::DiffPanel</name>
    <message numerus="yes">
        <source>And %n more, which footwork-cli chart diff lists.</source>
        <translation>
            <numerusform>And %n more, which footwork-cli chart diff lists.</numerusform>
            <numerusform>And %n more, which footwork-cli chart diff lists.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>footwork::NoticeBar</name>
    <message numerus="yes">
        <source>%n More</source>
        <comment>notices</comment>
        <translation>
            <numerusform>%n More</numerusform>
            <numerusform>%n More</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>footwork::PackDocument</name>
    <message numerus="yes">
        <source>%1 (%n files)</source>
        <translation>
            <numerusform>%1 (%n file)</numerusform>
            <numerusform>%1 (%n files)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files are changed. Save to write them.</source>
        <translation>
            <numerusform>%n file is changed. Save to write it.</numerusform>
            <numerusform>%n files are changed. Save to write them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more are not listed. Select one song to see all of its problems.</source>
        <translation>
            <numerusform>%n more is not listed. Select one song to see all of its problems.</numerusform>
            <numerusform>%n more are not listed. Select one song to see all of its problems.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>footwork::TempoFinder</name>
    <message numerus="yes">
        <source>%n taps. Click the tempo to try it.</source>
        <translation>
            <numerusform>%n tap. Click the tempo to try it.</numerusform>
            <numerusform>%n taps. Click the tempo to try it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>footwork::Text</name>
    <message numerus="yes">
        <source>%n notes moved %1 beats later</source>
        <translation>
            <numerusform>%n note moved %1 beats later</numerusform>
            <numerusform>%n notes moved %1 beats later</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes moved %1 beats earlier</source>
        <translation>
            <numerusform>%n note moved %1 beats earlier</numerusform>
            <numerusform>%n notes moved %1 beats earlier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes mirrored left to right</source>
        <translation>
            <numerusform>%n note mirrored left to right</numerusform>
            <numerusform>%n notes mirrored left to right</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes mirrored up to down</source>
        <translation>
            <numerusform>%n note mirrored up to down</numerusform>
            <numerusform>%n notes mirrored up to down</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes mirrored both ways</source>
        <translation>
            <numerusform>%n note mirrored both ways</numerusform>
            <numerusform>%n notes mirrored both ways</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes turned left</source>
        <translation>
            <numerusform>%n note turned left</numerusform>
            <numerusform>%n notes turned left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes turned right</source>
        <translation>
            <numerusform>%n note turned right</numerusform>
            <numerusform>%n notes turned right</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes moved to the other pad</source>
        <translation>
            <numerusform>%n note moved to the other pad</numerusform>
            <numerusform>%n notes moved to the other pad</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes added</source>
        <translation>
            <numerusform>%n note added</numerusform>
            <numerusform>%n notes added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes removed</source>
        <translation>
            <numerusform>%n note removed</numerusform>
            <numerusform>%n notes removed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes moved</source>
        <translation>
            <numerusform>%n note moved</numerusform>
            <numerusform>%n notes moved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes changed in type or length</source>
        <translation>
            <numerusform>%n note changed in type or length</numerusform>
            <numerusform>%n notes changed in type or length</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Chart added, with %n notes</source>
        <translation>
            <numerusform>Chart added, with %n note</numerusform>
            <numerusform>Chart added, with %n notes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Chart removed, with %n notes</source>
        <translation>
            <numerusform>Chart removed, with %n note</numerusform>
            <numerusform>Chart removed, with %n notes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>#%1: %n entries added, %2 removed and %3 changed</source>
        <translation>
            <numerusform>#%1: %n entry added, %2 removed and %3 changed</numerusform>
            <numerusform>#%1: %n entries added, %2 removed and %3 changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the timing makes %n notes come %1</source>
        <translation>
            <numerusform>the timing makes %n note come %1</numerusform>
            <numerusform>the timing makes %n notes come %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the timing makes %n notes come up to %1</source>
        <translation>
            <numerusform>the timing makes %n note come up to %1</numerusform>
            <numerusform>the timing makes %n notes come up to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These notes need %n columns, and this chart has %1.</source>
        <translation>
            <numerusform>These notes need %n column, and this chart has %1.</numerusform>
            <numerusform>These notes need %n columns, and this chart has %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n keys (CircleSize), and a simfile takes from 1 to 16.</source>
        <translation>
            <numerusform>It has %n key (CircleSize), and a simfile takes from 1 to 16.</numerusform>
            <numerusform>It has %n keys (CircleSize), and a simfile takes from 1 to 16.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This object needs %n values and has %1, so it takes no part.</source>
        <translation>
            <numerusform>This object needs %n value and has %1, so it takes no part.</numerusform>
            <numerusform>This object needs %n values and has %1, so it takes no part.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” takes %n values, and has %2.</source>
        <translation>
            <numerusform>“%1” takes %n value, and has %2.</numerusform>
            <numerusform>“%1” takes %n values, and has %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copy %n files into the song’s folder?</source>
        <translation>
            <numerusform>Copy %n file into the song’s folder?</numerusform>
            <numerusform>Copy %n files into the song’s folder?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The last notes of %n charts are now up to %1.</source>
        <translation>
            <numerusform>The last note of %n chart is now up to %1.</numerusform>
            <numerusform>The last notes of %n charts are now up to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;All %n Charts</source>
        <translation>
            <numerusform>&amp;All %n Chart</numerusform>
            <numerusform>&amp;All %n Charts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Enter %Ln notes</source>
        <translation>
            <numerusform>Enter %Ln note</numerusform>
            <numerusform>Enter %Ln notes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fall on others, the first at beat %1.</source>
        <comment>notes</comment>
        <translation>
            <numerusform>one falls on another at beat %1.</numerusform>
            <numerusform>%Ln fall on others, the first at beat %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln notes</source>
        <translation>
            <numerusform>%Ln note</numerusform>
            <numerusform>%Ln notes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln segments</source>
        <translation>
            <numerusform>%Ln segment</numerusform>
            <numerusform>%Ln segments</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of the files could not be read. The list says why.</source>
        <translation>
            <numerusform>%n of the files could not be read. The list says why.</numerusform>
            <numerusform>%n of the files could not be read. The list says why.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n songs. What you type goes to all of them.</source>
        <translation>
            <numerusform>%n song. What you type goes to it.</numerusform>
            <numerusform>%n songs. What you type goes to all of them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n errors</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warnings</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes</source>
        <comment>the mildest problems</comment>
        <translation>
            <numerusform>%n note</numerusform>
            <numerusform>%n notes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>(%Ln more line(s))</source>
        <translation>
            <numerusform>(%Ln more line)</numerusform>
            <numerusform>(%Ln more lines)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tile(s) changed</source>
        <translation>
            <numerusform>%Ln tile changed</numerusform>
            <numerusform>%Ln tiles changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) added</source>
        <translation>
            <numerusform>%Ln object added</numerusform>
            <numerusform>%Ln objects added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) removed</source>
        <translation>
            <numerusform>%Ln object removed</numerusform>
            <numerusform>%Ln objects removed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) moved, changed or replaced</source>
        <translation>
            <numerusform>%Ln object moved, changed or replaced</numerusform>
            <numerusform>%Ln objects moved, changed or replaced</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chart(s) kept their own timing. Set it with --chart.</source>
        <translation>
            <numerusform>%n chart kept its own timing. Set it with --chart.</numerusform>
            <numerusform>%n charts kept their own timing. Set it with --chart.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>footwork::demo::LevelInspector</name>
    <message numerus="yes">
        <source>%n objects</source>
        <translation>
            <numerusform>%n object</numerusform>
            <numerusform>%n objects</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>footwork::demo::VerdictBar</name>
    <message numerus="yes">
        <source>A demo of %n frames, with no level to play it on.</source>
        <translation>
            <numerusform>A demo of %n frame, with no level to play it on.</numerusform>
            <numerusform>A demo of %n frames, with no level to play it on.</numerusform>
        </translation>
    </message>
</context>
</TS>
