<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Translated by a language model. See docs/translating.md. -->
<TS version="2.1" language="es" sourcelanguage="en_US">
  <context>
    <name>MazeDesk</name>
    <message>
      <location filename="../../mazedesk/api.py"></location>
      <source>Saving needs a maze and then the path of a file.</source>
      <translation>Para guardar hacen falta un laberinto y, después, la ruta de un archivo.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/atomic.py"></location>
      <source>the disk is full</source>
      <translation>el disco está lleno</translation>
    </message>
    <message>
      <location filename="../../mazedesk/atomic.py"></location>
      <source>its folder does not exist</source>
      <translation>su carpeta no existe</translation>
    </message>
    <message>
      <location filename="../../mazedesk/atomic.py"></location>
      <source>it is read-only, or open in another program</source>
      <translation>es de solo lectura o está abierto en otro programa</translation>
    </message>
    <message>
      <location filename="../../mazedesk/atomic.py"></location>
      <source>the disk is read-only</source>
      <translation>el disco es de solo lectura</translation>
    </message>
    <message>
      <location filename="../../mazedesk/atomic.py"></location>
      <source>a folder has that name</source>
      <translation>ya hay una carpeta con ese nombre</translation>
    </message>
    <message>
      <location filename="../../mazedesk/atomic.py"></location>
      <source>the name is too long</source>
      <translation>el nombre es demasiado largo</translation>
    </message>
    <message>
      <location filename="../../mazedesk/atomic.py"></location>
      <source>{path} is given twice. Each file needs its own name.</source>
      <translation>{path} aparece dos veces. Cada archivo necesita su propio nombre.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/atomic.py"></location>
      <source>Could not write {path}: {cause}.</source>
      <translation>No se pudo guardar {path}: {cause}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/cli/book.py"></location>
      <source>Say where the book goes, with -o INTERIOR.pdf.</source>
      <translation>Indica dónde guardar el libro, con -o INTERIOR.pdf.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/cli/book.py"></location>
      <source>Saved {count} picture.</source>
      <translation>Se guardó {count} imagen.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/cli/book.py"></location>
      <source>Saved {count} pictures.</source>
      <translation>Se guardaron {count} imágenes.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/cli/book.py"></location>
      <location filename="../../mazedesk/ui/book/report_dialog.py"></location>
      <source>The book passed its preflight.</source>
      <translation>El libro pasó la revisión de imprenta.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/cli/play.py"></location>
      <source>daily maze</source>
      <translation>laberinto diario</translation>
    </message>
    <message>
      <location filename="../../mazedesk/cli/play.py"></location>
      <source>{value} is not a date. Write it like 2027-03-04.</source>
      <translation>{value} no es una fecha. Escríbela así: 2027-03-04.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/cli/sheet.py"></location>
      <source>Worksheets are PDF files. End {path} with .pdf.</source>
      <translation>Las fichas son archivos PDF. El nombre {path} debe terminar en .pdf.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/cli/sheet.py"></location>
      <source>paper</source>
      <translation>papel</translation>
    </message>
    <message>
      <location filename="../../mazedesk/cli/sheet.py"></location>
      <location filename="../../mazedesk/plan/sheet.py"></location>
      <source>number of mazes</source>
      <translation>cantidad de laberintos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/cli/sheet.py"></location>
      <source>The class list needs {count} mazes. Leave out --count.</source>
      <translation>La lista de clase necesita {count} laberintos. Quita --count.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/cli/sheet.py"></location>
      <source>Warning: {text}</source>
      <translation>Aviso: {text}</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/cover.py"></location>
      <source>maze</source>
      <translation>laberinto</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/cover.py"></location>
      <source>mazes</source>
      <translation>laberintos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/cover.py"></location>
      <source>Can you find the way through?</source>
      <translation>¿Puedes encontrar el camino?</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/cover.py"></location>
      <source>Pick up a pencil and start at the beginning. There is one maze to a page, they get harder as you go, and every answer is at the back.</source>
      <translation>Toma un lápiz y empieza por el principio. Hay un laberinto por página, cada vez son más difíciles y todas las soluciones están al final.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/cover.py"></location>
      <source>{count} maze</source>
      <translation>{count} laberinto</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/cover.py"></location>
      <location filename="../../mazedesk/ui/sheets/stage.py"></location>
      <source>{count} mazes</source>
      <translation>{count} laberintos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/fitting.py"></location>
      <source>At {trim} inches, the {grade} mazes in the shape {shape} would have corridors {width} mm wide, and a puzzle needs {least} mm.</source>
      <translation>En {trim} pulgadas, los laberintos de nivel {grade} con la forma {shape} tendrían pasillos de {width} mm, y hacen falta {least} mm.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/fitting.py"></location>
      <source>At {trim} inches, the answers to the {grade} mazes in the shape {shape} would have corridors {width} mm wide, and an answer needs {least} mm.</source>
      <translation>En {trim} pulgadas, las soluciones de los laberintos de nivel {grade} con la forma {shape} tendrían pasillos de {width} mm, y hacen falta {least} mm.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/fitting.py"></location>
      <source>Choose a larger trim, such as {trim}, or leave that shape out.</source>
      <translation>Elige un tamaño de libro mayor, como {trim}, o quita esa forma.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/fitting.py"></location>
      <source>Give that section fewer cells, or leave that shape out.</source>
      <translation>Pon menos casillas en esa sección o quita esa forma.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/fitting.py"></location>
      <source>Print {count} answer to a page, or choose a larger trim.</source>
      <translation>Imprime {count} solución por página o elige un tamaño de libro mayor.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/fitting.py"></location>
      <source>Print {count} answers to a page, or choose a larger trim.</source>
      <translation>Imprime {count} soluciones por página o elige un tamaño de libro mayor.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/front.py"></location>
      <source>Copyright © {holder}</source>
      <translation>Copyright © {holder}</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/front.py"></location>
      <source>All rights reserved. Copying any part of this book needs the publisher’s written permission.</source>
      <translation>Todos los derechos reservados. Para copiar cualquier parte de este libro se necesita el permiso escrito del editor.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/front.py"></location>
      <source>Every maze in this book was checked by computer: it can be solved, it was measured for its level of difficulty, and it appears only once.</source>
      <translation>Un programa comprobó cada laberinto de este libro: tiene solución, se midió su nivel de dificultad y aparece una sola vez.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/front.py"></location>
      <source>Contents</source>
      <translation>Índice</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/front.py"></location>
      <location filename="../../mazedesk/draw/book/interior.py"></location>
      <location filename="../../mazedesk/draw/sheet.py"></location>
      <location filename="../../mazedesk/ui/book/preview.py"></location>
      <location filename="../../mazedesk/ui/sheets/settings_panel.py"></location>
      <source>Answers</source>
      <translation>Soluciones</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/front.py"></location>
      <location filename="../../mazedesk/ui/lessons/screen.py"></location>
      <location filename="../../mazedesk/ui/play/screen.py"></location>
      <source>How to play</source>
      <translation>Cómo jugar</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/front.py"></location>
      <source>Find the opening marked Start, and put your pencil there.</source>
      <translation>Busca la entrada que dice Inicio y pon ahí el lápiz.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/front.py"></location>
      <source>Draw a line along the corridors to Finish, without crossing a wall.</source>
      <translation>Traza una línea por los pasillos hasta la Meta, sin cruzar ninguna pared.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/front.py"></location>
      <source>In a round maze, the finish is the dot in the middle.</source>
      <translation>En un laberinto redondo, la meta es el punto del centro.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/front.py"></location>
      <source>At a dead end, go back to the last fork and try another way.</source>
      <translation>En un callejón sin salida, vuelve al último cruce y prueba otro camino.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/front.py"></location>
      <source>The five dots above a maze show how hard it is: the more are filled, the harder.</source>
      <translation>Los cinco puntos sobre cada laberinto indican su nivel: cuantos más rellenos, más difícil.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/front.py"></location>
      <source>Stuck? The note below each maze says which page has its answer.</source>
      <translation>¿No te sale? Debajo de cada laberinto dice en qué página está su solución.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/front.py"></location>
      <source>A puzzle</source>
      <translation>Un laberinto</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/front.py"></location>
      <source>Its answer</source>
      <translation>Su solución</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/interior.py"></location>
      <source>Part {number}</source>
      <translation>Parte {number}</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/interior.py"></location>
      <source>The black line shows a shortest route from Start to Finish.</source>
      <translation>La línea negra muestra el camino más corto del Inicio a la Meta.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/interior.py"></location>
      <source>If you found another way through, that is correct too.</source>
      <translation>Si encontraste otro camino, también es correcto.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/interior.py"></location>
      <source>My time</source>
      <translation>Mi tiempo</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/interior.py"></location>
      <source>Answer on page {page}</source>
      <translation>Solución en la página {page}</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/interior.py"></location>
      <source>page {page}</source>
      <translation>página {page}</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/interior.py"></location>
      <source>The maze goes here.</source>
      <translation>Aquí va el laberinto.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/wording.py"></location>
      <source>Short routes, and often more than one way through.</source>
      <translation>Caminos cortos y, a menudo, más de una manera de llegar.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/wording.py"></location>
      <source>Only one route gets through, and there are plenty of forks.</source>
      <translation>Solo un camino llega a la meta, y hay muchos cruces.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/wording.py"></location>
      <source>Longer routes, and wrong turns that look right for a while.</source>
      <translation>Caminos más largos y desvíos que al principio parecen buenos.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/wording.py"></location>
      <source>Long, winding routes. A dead end can be far from its fork.</source>
      <translation>Caminos largos y con muchas vueltas. Un callejón sin salida puede terminar lejos de su cruce.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/wording.py"></location>
      <source>The longest routes and the deepest dead ends. Keep an eraser close.</source>
      <translation>Los caminos más largos y los callejones más profundos. Ten a mano la goma de borrar.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/wording.py"></location>
      <source>Mazes {first} to {last}</source>
      <translation>Laberintos {first} a {last}</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/wording.py"></location>
      <location filename="../../mazedesk/draw/sheet.py"></location>
      <location filename="../../mazedesk/publish/sheet.py"></location>
      <location filename="../../mazedesk/publish/single.py"></location>
      <location filename="../../mazedesk/ui/printing/flow.py"></location>
      <location filename="../../mazedesk/ui/saving.py"></location>
      <source>Maze {number}</source>
      <translation>Laberinto {number}</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/wording.py"></location>
      <source>{grade} puzzles, with all the answers</source>
      <translation>Nivel {grade}, con todas las soluciones</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/book/wording.py"></location>
      <source>From {easiest} to {hardest}, with all the answers</source>
      <translation>De {easiest} a {hardest}, con todas las soluciones</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/page.py"></location>
      <source>Maze number {number}</source>
      <translation>Laberinto número {number}</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/page.py"></location>
      <source>This is a shortest route. Other routes are correct too.</source>
      <translation>Este camino es de los más cortos. Hay otros correctos.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/page.py"></location>
      <source>Answer</source>
      <translation>Solución</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/page.py"></location>
      <source>Name</source>
      <translation>Nombre</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/page.py"></location>
      <location filename="../../mazedesk/ui/play/records.py"></location>
      <source>Date</source>
      <translation>Fecha</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/page.py"></location>
      <source>The code is too long to print here. Keep the file.</source>
      <translation>El código es demasiado largo para imprimirlo aquí. Conserva el archivo.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/paper.py"></location>
      <source>US Letter</source>
      <translation>Carta</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/paper.py"></location>
      <source>A4</source>
      <translation>A4</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/paper.py"></location>
      <source>US Legal</source>
      <translation>Legal</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/picture.py"></location>
      <source>Start</source>
      <translation>Inicio</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/picture.py"></location>
      <source>Finish</source>
      <translation>Meta</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/sheet.py"></location>
      <source>Sheet {number}</source>
      <translation>Ficha {number}</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/sheet.py"></location>
      <source>Page {number}</source>
      <translation>Página {number}</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/sheet.py"></location>
      <source>Answers {number}</source>
      <translation>Soluciones {number}</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/sheet.py"></location>
      <source>{names} and {count} more</source>
      <translation>{names} y {count} más</translation>
    </message>
    <message>
      <location filename="../../mazedesk/draw/tiles.py"></location>
      <source>There is no room for the mazes. Use larger paper, or fewer on a page.</source>
      <translation>Los laberintos no caben. Usa un papel más grande o pon menos por página.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/errors.py"></location>
      <source>{value} is not a valid {name}.</source>
      <translation>{value} no sirve como {name}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/errors.py"></location>
      <source>Did you mean {nearest}?</source>
      <translation>¿Quisiste decir {nearest}?</translation>
    </message>
    <message>
      <location filename="../../mazedesk/errors.py"></location>
      <source>Choose from: {choices}.</source>
      <translation>Elige entre: {choices}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/errors.py"></location>
      <source>The {name} must be a whole number from {least} to {most}, not {value}.</source>
      <translation>El valor de “{name}” debe ser un número entero entre {least} y {most}, no {value}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/export/printer.py"></location>
      <source>The printers are: {names}.</source>
      <translation>Las impresoras son: {names}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/export/printer.py"></location>
      <source>There is no printer called {name}.</source>
      <translation>No hay ninguna impresora llamada {name}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/export/printer.py"></location>
      <location filename="../../mazedesk/ui/printing/flow.py"></location>
      <source>No printer is set up on this computer.</source>
      <translation>No hay ninguna impresora configurada en este equipo.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/export/printer.py"></location>
      <source>That paper is too small for a maze. Choose a larger size.</source>
      <translation>Ese papel es demasiado pequeño para un laberinto. Elige uno más grande.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/export/printer.py"></location>
      <source>None of those pages exists. The last page is {number}.</source>
      <translation>Ninguna de esas páginas existe. La última es la {number}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/export/printer.py"></location>
      <source>The printer {name} did not take the pages. Check that it is connected and switched on, or save a PDF instead.</source>
      <translation>La impresora {name} no aceptó las páginas. Comprueba que esté conectada y encendida, o guarda un PDF.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/board.py"></location>
      <location filename="../../mazedesk/maze/option_values.py"></location>
      <source>shape</source>
      <translation>forma</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/board.py"></location>
      <location filename="../../mazedesk/maze/option_values.py"></location>
      <source>kind of ring cells</source>
      <translation>tipo de casillas de los anillos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/board.py"></location>
      <source>There is no outline called {name}. It may come from a newer MazeDesk.</source>
      <translation>No hay ninguna silueta llamada {name}. Quizá sea de una versión más reciente de MazeDesk.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/board.py"></location>
      <source>These cells do not fit a board of this size.</source>
      <translation>Estas casillas no caben en un tablero de este tamaño.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/board.py"></location>
      <source>Choose only one of an outline, a picture and a word.</source>
      <translation>Elige solo una opción: una silueta, una imagen o una palabra.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/board.py"></location>
      <source>At this size the shape has too few cells for a maze. Make it larger.</source>
      <translation>Con este tamaño, la forma no tiene casillas suficientes para un laberinto. Hazla más grande.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/board.py"></location>
      <source>The cells of this shape do not all touch.</source>
      <translation>No todas las casillas de esta forma están unidas.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/carvers.py"></location>
      <source>This shape is too long and thin for the Uniform style. Choose another.</source>
      <translation>Esta forma es demasiado larga y estrecha para el estilo Uniforme. Elige otro.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/carvers.py"></location>
      <source>Long winding</source>
      <translation>Sinuoso</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/carvers.py"></location>
      <source>Digs on at random until it is stuck, then backs up to the last place with room.</source>
      <translation>Excava al azar hasta que no puede seguir, y entonces vuelve al último lugar con espacio.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/carvers.py"></location>
      <source>Short branches</source>
      <translation>Ramas cortas</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/carvers.py"></location>
      <source>Grows outward from the start, adding one random cell at its edge each time.</source>
      <translation>Crece desde el inicio, añadiendo cada vez una casilla al azar en su borde.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/carvers.py"></location>
      <source>Uniform</source>
      <translation>Uniforme</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/carvers.py"></location>
      <source>Wanders from a new cell until it meets the maze, then digs that path back.</source>
      <translation>Camina al azar desde una casilla nueva hasta dar con el laberinto, y luego excava ese camino.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/carvers.py"></location>
      <source>Straight runs</source>
      <translation>Tramos rectos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/carvers.py"></location>
      <source>Digs on until it is stuck, and usually keeps going straight when it can.</source>
      <translation>Excava hasta que no puede seguir y, si hay espacio, suele continuar en línea recta.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/check.py"></location>
      <source>it has the wrong number of passages</source>
      <translation>su cantidad de aberturas es incorrecta</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/check.py"></location>
      <source>a passage joins cells that do not touch</source>
      <translation>una abertura une casillas que no se tocan</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/check.py"></location>
      <source>a passage is open from one side only</source>
      <translation>una pared está abierta por un solo lado</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/check.py"></location>
      <source>some cells cannot be reached</source>
      <translation>no se puede llegar a algunas casillas</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/check.py"></location>
      <source>a passage was opened twice</source>
      <translation>una pared se abrió dos veces</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/check.py"></location>
      <source>This maze failed its check: {reason}.</source>
      <translation>Este laberinto no pasó la comprobación: {reason}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/classify.py"></location>
      <source>Easy</source>
      <translation>Fácil</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/classify.py"></location>
      <location filename="../../mazedesk/ui/play/game_menu.py"></location>
      <source>Medium</source>
      <translation>Medio</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/classify.py"></location>
      <location filename="../../mazedesk/maze/quick_picks.py"></location>
      <source>Hard</source>
      <translation>Difícil</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/classify.py"></location>
      <source>Extreme</source>
      <translation>Extremo</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/classify.py"></location>
      <source>Evil</source>
      <translation>Diabólico</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/code.py"></location>
      <source>That is the code of a set of worksheets, not of one maze.</source>
      <translation>Ese código es de una serie de fichas, no de un solo laberinto.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/cutting/masks.py"></location>
      <source>Outlines, pictures and words need square, hexagon or triangle cells.</source>
      <translation>Las siluetas, las imágenes y las palabras necesitan casillas cuadradas, hexagonales o triangulares.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/cutting/notes.py"></location>
      <source>The letters are hard to read. Try a larger size or a shorter word.</source>
      <translation>Las letras se leen mal. Prueba un tamaño mayor o una palabra más corta.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/cutting/notes.py"></location>
      <source>{count} speck was too small for a maze and was left out.</source>
      <translation>Se omitió {count} mancha, demasiado pequeña para un laberinto.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/cutting/notes.py"></location>
      <source>{count} specks were too small for a maze and were left out.</source>
      <translation>Se omitieron {count} manchas, demasiado pequeñas para un laberinto.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/cutting/notes.py"></location>
      <source>The separate parts are joined by short corridors.</source>
      <translation>Las partes separadas se unen con pasillos cortos.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/cutting/outlines.py"></location>
      <source>Heart</source>
      <translation>Corazón</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/cutting/outlines.py"></location>
      <source>Star</source>
      <translation>Estrella</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/cutting/outlines.py"></location>
      <source>Moon</source>
      <translation>Luna</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/cutting/outlines.py"></location>
      <source>Tulip</source>
      <translation>Tulipán</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/cutting/outlines.py"></location>
      <source>Fir tree</source>
      <translation>Abeto</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/cutting/outlines.py"></location>
      <source>Apple</source>
      <translation>Manzana</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/cutting/outlines.py"></location>
      <source>Mushroom</source>
      <translation>Hongo</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/cutting/outlines.py"></location>
      <source>Butterfly</source>
      <translation>Mariposa</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/cutting/outlines.py"></location>
      <source>Fish</source>
      <translation>Pez</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/cutting/outlines.py"></location>
      <source>Cat</source>
      <translation>Gato</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/cutting/outlines.py"></location>
      <source>Rabbit</source>
      <translation>Conejo</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/cutting/outlines.py"></location>
      <source>Teddy bear</source>
      <translation>Osito</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/cutting/outlines.py"></location>
      <source>Duck</source>
      <translation>Pato</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/cutting/outlines.py"></location>
      <source>Dinosaur</source>
      <translation>Dinosaurio</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/cutting/outlines.py"></location>
      <source>Elephant</source>
      <translation>Elefante</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/cutting/outlines.py"></location>
      <source>House</source>
      <translation>Casa</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/cutting/outlines.py"></location>
      <source>Car</source>
      <translation>Automóvil</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/cutting/outlines.py"></location>
      <source>Rocket</source>
      <translation>Cohete</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/cutting/outlines.py"></location>
      <source>Crown</source>
      <translation>Corona</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/cutting/outlines.py"></location>
      <source>Pumpkin</source>
      <translation>Calabaza</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/cutting/outlines.py"></location>
      <source>Ghost</source>
      <translation>Fantasma</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/cutting/outlines.py"></location>
      <source>Snowman</source>
      <translation>Muñeco de nieve</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/cutting/silhouette.py"></location>
      <source>This shape is empty, so there is nothing to make a maze of.</source>
      <translation>Esta forma está vacía, así que no hay con qué crear un laberinto.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/ends.py"></location>
      <source>Corners</source>
      <translation>Esquinas</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/ends.py"></location>
      <source>Top to bottom</source>
      <translation>De arriba abajo</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/ends.py"></location>
      <source>Rim to center</source>
      <translation>Del borde al centro</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/ends.py"></location>
      <source>Farthest apart</source>
      <translation>Lo más lejos posible</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/ends.py"></location>
      <source>Longest route, inside</source>
      <translation>Camino más largo, por dentro</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/ends.py"></location>
      <source>Left to right</source>
      <translation>De izquierda a derecha</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/ends.py"></location>
      <source>Right to left</source>
      <translation>De derecha a izquierda</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/messages/room.py"></location>
      <source>This maze’s route is too short for counting.</source>
      <translation>El camino de este laberinto es demasiado corto para contar.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/messages/room.py"></location>
      <source>The message is too long for this maze’s route.</source>
      <translation>El mensaje es demasiado largo para el camino de este laberinto.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/messages/room.py"></location>
      <source>A size of about {cells} cells should hold it.</source>
      <translation>Debería caber en unas {cells} casillas.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/messages/room.py"></location>
      <source>A size of {rings} rings would hold it.</source>
      <translation>Cabría en {rings} anillos.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/messages/room.py"></location>
      <source>A size of {size} would hold it.</source>
      <translation>Cabría en un tamaño de {size}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/messages/room.py"></location>
      <source>No size is sure to hold it. Shorten it, or choose the Long winding style.</source>
      <translation>No es seguro que quepa en ningún tamaño. Acórtalo o elige el estilo Sinuoso.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/messages/text.py"></location>
      <source>The message has a character that cannot be printed.</source>
      <translation>El mensaje tiene un carácter que no se puede imprimir.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/messages/text.py"></location>
      <source>A letter of the message has too many accents to fit in a cell.</source>
      <translation>Una letra del mensaje tiene demasiados acentos para caber en una casilla.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/messages/text.py"></location>
      <source>A message can have at most {most} letters.</source>
      <translation>Un mensaje puede tener {most} letras como máximo.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/mismatch.py"></location>
      <source>This maze measures {measured}, not {asked}.</source>
      <translation>Este laberinto es de nivel {measured}, no {asked}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/mismatch.py"></location>
      <source>Its route is {route} cells long, and that difficulty needs {needed}.</source>
      <translation>La longitud de su camino es {route}, y ese nivel necesita {needed} casillas.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/mismatch.py"></location>
      <source>Its wrong turns reach a depth of {depth}, and that difficulty needs {needed}.</source>
      <translation>Sus desvíos llegan a una profundidad de {depth}, y ese nivel necesita {needed}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/mismatch.py"></location>
      <source>Its route is {route} cells long and its wrong turns reach a depth of {depth}.</source>
      <translation>Su camino tiene {route} casillas y sus desvíos llegan a una profundidad de {depth}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/mismatch.py"></location>
      <source>Try a smaller size.</source>
      <translation>Prueba un tamaño menor.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/mismatch.py"></location>
      <source>Try fewer loops or a larger size.</source>
      <translation>Prueba con menos bucles o un tamaño mayor.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/mismatch.py"></location>
      <source>Try a larger size or the Long winding style.</source>
      <translation>Prueba un tamaño mayor o el estilo Sinuoso.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/mismatch.py"></location>
      <source>Try a larger size.</source>
      <translation>Prueba un tamaño mayor.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/option_values.py"></location>
      <location filename="../../mazedesk/maze/spec.py"></location>
      <source>style</source>
      <translation>estilo</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/option_values.py"></location>
      <location filename="../../mazedesk/maze/spec.py"></location>
      <source>placement of the ends</source>
      <translation>posición del inicio y la meta</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/option_values.py"></location>
      <location filename="../../mazedesk/maze/spec.py"></location>
      <source>percentage of loops</source>
      <translation>porcentaje de bucles</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/option_values.py"></location>
      <source>grade</source>
      <translation>nivel</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/option_values.py"></location>
      <source>outline</source>
      <translation>silueta</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/option_values.py"></location>
      <source>The message must be text.</source>
      <translation>El mensaje debe ser un texto.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/option_values.py"></location>
      <location filename="../../mazedesk/maze/spec.py"></location>
      <source>counting step</source>
      <translation>salto al contar</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/option_values.py"></location>
      <location filename="../../mazedesk/maze/spec.py"></location>
      <location filename="../../mazedesk/ui/make/number_panel.py"></location>
      <source>maze number</source>
      <translation>número de laberinto</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/option_values.py"></location>
      <location filename="../../mazedesk/read/request.py"></location>
      <source>There is no option called {name}.</source>
      <translation>No hay ninguna opción llamada {name}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/option_values.py"></location>
      <source>{value} is not a size. Write it like 16 or 12x18.</source>
      <translation>{value} no es un tamaño. Escríbelo así: 16 o 12x18.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/option_values.py"></location>
      <source>number of cells</source>
      <translation>cantidad de casillas</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/options.py"></location>
      <source>Give either a size or a number of cells, not both.</source>
      <translation>Indica un tamaño o una cantidad de casillas, pero no las dos cosas.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/options.py"></location>
      <source>The maze has {count} cells, so that the word reads.</source>
      <translation>El laberinto tiene {count} casillas para que la palabra se pueda leer.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/packing.py"></location>
      <source>That code is damaged.</source>
      <translation>Ese código está dañado.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/quick_picks.py"></location>
      <source>Kids</source>
      <translation>Niños</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/quick_picks.py"></location>
      <location filename="../../mazedesk/ui/settings.py"></location>
      <source>Normal</source>
      <translation>Normal</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/quick_picks.py"></location>
      <source>Insane</source>
      <translation>Locura</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/quick_picks.py"></location>
      <location filename="../../mazedesk/maze/shapes/__init__.py"></location>
      <source>Circle</source>
      <translation>Círculo</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/quick_picks.py"></location>
      <source>Hex</source>
      <translation>Panal</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/seal.py"></location>
      <source>That is far too long to be a maze code.</source>
      <translation>Eso es demasiado largo para ser un código de laberinto.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/seal.py"></location>
      <source>{text} is not a maze code or link.</source>
      <translation>{text} no es un código ni un enlace de laberinto.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/seal.py"></location>
      <source>That code is incomplete or has a typo. Check it letter by letter.</source>
      <translation>Ese código está incompleto o tiene un error. Revísalo letra por letra.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/seal.py"></location>
      <source>That code comes from a newer MazeDesk. Update to open it.</source>
      <translation>Ese código es de una versión más reciente de MazeDesk. Actualiza el programa para abrirlo.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/shapes/__init__.py"></location>
      <source>size</source>
      <translation>tamaño</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/shapes/__init__.py"></location>
      <source>width</source>
      <translation>ancho</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/shapes/__init__.py"></location>
      <source>height</source>
      <translation>alto</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/shapes/__init__.py"></location>
      <source>A circle’s size is one number: its rings.</source>
      <translation>El tamaño de un círculo es un solo número: sus anillos.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/shapes/__init__.py"></location>
      <source>number of rings</source>
      <translation>cantidad de anillos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/shapes/__init__.py"></location>
      <source>Square</source>
      <translation>Cuadrado</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/shapes/__init__.py"></location>
      <source>Hexagon</source>
      <translation>Hexágono</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/shapes/__init__.py"></location>
      <source>Triangle</source>
      <translation>Triángulo</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/spec.py"></location>
      <source>Choose either a message or counting, not both.</source>
      <translation>Elige un mensaje o números para contar, pero no las dos cosas.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/maze/spec.py"></location>
      <source>A maze with a message or counting cannot have loops: its answer is one route.</source>
      <translation>Un laberinto con un mensaje o con números no puede tener bucles: su solución es un solo camino.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/plan/ages.py"></location>
      <source>Ages 3 to 4</source>
      <translation>De 3 a 4 años</translation>
    </message>
    <message>
      <location filename="../../mazedesk/plan/ages.py"></location>
      <source>Ages 5 to 6</source>
      <translation>De 5 a 6 años</translation>
    </message>
    <message>
      <location filename="../../mazedesk/plan/ages.py"></location>
      <source>Ages 7 to 8</source>
      <translation>De 7 a 8 años</translation>
    </message>
    <message>
      <location filename="../../mazedesk/plan/ages.py"></location>
      <source>Ages 9 to 10</source>
      <translation>De 9 a 10 años</translation>
    </message>
    <message>
      <location filename="../../mazedesk/plan/ages.py"></location>
      <source>Ages 11 to 12</source>
      <translation>De 11 a 12 años</translation>
    </message>
    <message>
      <location filename="../../mazedesk/plan/ages.py"></location>
      <source>Ages 13 and up</source>
      <translation>13 años o más</translation>
    </message>
    <message>
      <location filename="../../mazedesk/plan/book/kdp.py"></location>
      <source>White</source>
      <translation>Blanco</translation>
    </message>
    <message>
      <location filename="../../mazedesk/plan/book/kdp.py"></location>
      <source>Cream</source>
      <translation>Crema</translation>
    </message>
    <message>
      <location filename="../../mazedesk/plan/book/pagination.py"></location>
      <source>This book has {pages} pages, and the printer needs at least {least}. Add {count} more maze.</source>
      <translation>Este libro tiene {pages} páginas, y la imprenta necesita al menos {least}. Añade {count} laberinto más.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/plan/book/pagination.py"></location>
      <source>This book has {pages} pages, and the printer needs at least {least}. Add {count} more mazes.</source>
      <translation>Este libro tiene {pages} páginas, y la imprenta necesita al menos {least}. Añade {count} laberintos más.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/plan/book/pagination.py"></location>
      <source>This book has {pages} pages, and the printer binds at most {most} at {trim} inches. Lower the count to {mazes} mazes or fewer.</source>
      <translation>Este libro tiene {pages} páginas, y la imprenta encuaderna {most} como máximo en {trim} pulgadas. Deja {mazes} laberintos o menos.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/plan/book/pagination.py"></location>
      <source>Or print {count} answers to a page.</source>
      <translation>O imprime {count} soluciones por página.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/plan/book/presets.py"></location>
      <source>All ages</source>
      <translation>Cualquier edad</translation>
    </message>
    <message>
      <location filename="../../mazedesk/plan/book/presets.py"></location>
      <location filename="../../mazedesk/ui/lessons/screen.py"></location>
      <source>First steps</source>
      <translation>Primeros pasos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/plan/book/presets.py"></location>
      <source>A little bigger</source>
      <translation>Un poco más grandes</translation>
    </message>
    <message>
      <location filename="../../mazedesk/plan/book/presets.py"></location>
      <source>Bigger still</source>
      <translation>Más grandes todavía</translation>
    </message>
    <message>
      <location filename="../../mazedesk/plan/book/puzzles.py"></location>
      <source>There are not enough different mazes that measure as {grade} in the shape {shape} at about {cells} cells. Change that section’s cells, difficulty or shapes.</source>
      <translation>No hay suficientes laberintos distintos de nivel {grade} con la forma {shape} y unas {cells} casillas. Cambia las casillas, el nivel o las formas de esa sección.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/plan/book/recipe.py"></location>
      <location filename="../../mazedesk/ui/settings.py"></location>
      <source>Blue</source>
      <translation>Azul</translation>
    </message>
    <message>
      <location filename="../../mazedesk/plan/book/recipe.py"></location>
      <source>Teal</source>
      <translation>Turquesa</translation>
    </message>
    <message>
      <location filename="../../mazedesk/plan/book/recipe.py"></location>
      <location filename="../../mazedesk/ui/settings.py"></location>
      <source>Green</source>
      <translation>Verde</translation>
    </message>
    <message>
      <location filename="../../mazedesk/plan/book/recipe.py"></location>
      <location filename="../../mazedesk/ui/settings.py"></location>
      <source>Red</source>
      <translation>Rojo</translation>
    </message>
    <message>
      <location filename="../../mazedesk/plan/book/recipe.py"></location>
      <location filename="../../mazedesk/ui/settings.py"></location>
      <source>Purple</source>
      <translation>Morado</translation>
    </message>
    <message>
      <location filename="../../mazedesk/plan/book/recipe.py"></location>
      <location filename="../../mazedesk/ui/settings.py"></location>
      <source>Black</source>
      <translation>Negro</translation>
    </message>
    <message>
      <location filename="../../mazedesk/plan/book/recipe.py"></location>
      <source>{count} Maze</source>
      <translation>{count} laberinto</translation>
    </message>
    <message>
      <location filename="../../mazedesk/plan/book/recipe.py"></location>
      <source>{count} Mazes</source>
      <translation>{count} laberintos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/plan/sheet.py"></location>
      <source>A page holds 1, 2, 4 or 6 mazes, not {value}.</source>
      <translation>En una página caben 1, 2, 4 o 6 laberintos, no {value}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/plan/sheet.py"></location>
      <source>Mazes in the shape of names cannot be the same for everyone.</source>
      <translation>Los laberintos con forma de nombre no pueden ser iguales para todos.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/plan/sheet.py"></location>
      <source>That class list needs {count} mazes, and a set holds at most {most}.</source>
      <translation>Esa lista de clase necesita {count} laberintos, y una serie admite {most} como máximo.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/plan/sheet_code.py"></location>
      <source>That is the code of one maze, not of a set of worksheets.</source>
      <translation>Ese código es de un solo laberinto, no de una serie de fichas.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/plan/sheet_mazes.py"></location>
      <source>These mazes take the shape of names, so they need the class list.</source>
      <translation>Estos laberintos tienen forma de nombre, así que necesitan la lista de clase.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/plan/sheet_mazes.py"></location>
      <source>A set holds at most {most} mazes of this size.</source>
      <translation>Una serie admite como máximo {most} laberintos de este tamaño.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/plan/sheet_mazes.py"></location>
      <source>No maze can take the shape of {name}.</source>
      <translation>Ningún laberinto puede tomar la forma de {name}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/play/modes.py"></location>
      <source>Quick</source>
      <translation>Rápido</translation>
    </message>
    <message>
      <location filename="../../mazedesk/play/modes.py"></location>
      <source>Small, with a few shortcuts</source>
      <translation>Pequeño, con algunos atajos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/play/modes.py"></location>
      <location filename="../../mazedesk/ui/play/game_menu.py"></location>
      <location filename="../../mazedesk/ui/settings.py"></location>
      <source>Large</source>
      <translation>Grande</translation>
    </message>
    <message>
      <location filename="../../mazedesk/play/modes.py"></location>
      <source>One press per stretch</source>
      <translation>Un toque por cada tramo</translation>
    </message>
    <message>
      <location filename="../../mazedesk/play/modes.py"></location>
      <source>Perfect</source>
      <translation>Perfecto</translation>
    </message>
    <message>
      <location filename="../../mazedesk/play/modes.py"></location>
      <source>No loops at all</source>
      <translation>Sin ningún bucle</translation>
    </message>
    <message>
      <location filename="../../mazedesk/play/modes.py"></location>
      <source>Fog</source>
      <translation>Niebla</translation>
    </message>
    <message>
      <location filename="../../mazedesk/play/modes.py"></location>
      <source>See only what is near you</source>
      <translation>Solo ves lo que tienes cerca</translation>
    </message>
    <message>
      <location filename="../../mazedesk/play/modes.py"></location>
      <source>Daily Small</source>
      <translation>Diario mini</translation>
    </message>
    <message>
      <location filename="../../mazedesk/play/modes.py"></location>
      <source>Daily Medium</source>
      <translation>Diario medio</translation>
    </message>
    <message>
      <location filename="../../mazedesk/play/modes.py"></location>
      <source>Daily Large</source>
      <translation>Diario grande</translation>
    </message>
    <message>
      <location filename="../../mazedesk/play/modes.py"></location>
      <location filename="../../mazedesk/ui/play/game_menu.py"></location>
      <source>Daily challenge</source>
      <translation>Reto del día</translation>
    </message>
    <message>
      <location filename="../../mazedesk/play/modes.py"></location>
      <location filename="../../mazedesk/ui/lessons/method_lesson.py"></location>
      <source>Your maze</source>
      <translation>Tu laberinto</translation>
    </message>
    <message>
      <location filename="../../mazedesk/play/run.py"></location>
      <source>A saved game was damaged and cannot be continued.</source>
      <translation>Una partida guardada se dañó y no se puede continuar.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/play/thirds.py"></location>
      <source>Short route</source>
      <translation>Camino corto</translation>
    </message>
    <message>
      <location filename="../../mazedesk/play/thirds.py"></location>
      <source>Medium route</source>
      <translation>Camino medio</translation>
    </message>
    <message>
      <location filename="../../mazedesk/play/thirds.py"></location>
      <source>Long route</source>
      <translation>Camino largo</translation>
    </message>
    <message>
      <location filename="../../mazedesk/play/thirds.py"></location>
      <source>Few junctions</source>
      <translation>Pocos cruces</translation>
    </message>
    <message>
      <location filename="../../mazedesk/play/thirds.py"></location>
      <source>Some junctions</source>
      <translation>Algunos cruces</translation>
    </message>
    <message>
      <location filename="../../mazedesk/play/thirds.py"></location>
      <source>Many junctions</source>
      <translation>Muchos cruces</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/book.py"></location>
      <source>The title is too long for the spine, which is left without text.</source>
      <translation>El título es demasiado largo para el lomo, que queda sin texto.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/book.py"></location>
      <source>The spine is only just wide enough for text. If the printer objects, turn spine text off.</source>
      <translation>El texto cabe muy justo en el lomo. Si la imprenta lo rechaza, desactiva el título en el lomo.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/files.py"></location>
      <source>End the name {name} with {ending}.</source>
      <translation>El nombre {name} debe terminar en {ending}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/files.py"></location>
      <source>The book failed its preflight, so nothing was written. {problems}</source>
      <translation>El libro no pasó la revisión de imprenta, así que no se guardó nada. {problems}</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/finding.py"></location>
      <source>Interior</source>
      <translation>Interior</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/finding.py"></location>
      <location filename="../../mazedesk/ui/book/preview.py"></location>
      <source>Cover</source>
      <translation>Cubierta</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/finding.py"></location>
      <source>Printers change their rules. Confirm them in KDP’s previewer when you upload.</source>
      <translation>Las imprentas cambian sus normas. Confírmalas en la vista previa de KDP al subir el libro.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/pool.py"></location>
      <source>The search for mazes was stopped from outside, perhaps for lack of memory.</source>
      <translation>Algo externo detuvo la búsqueda de laberintos, quizá por falta de memoria.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/preflight.py"></location>
      <source>The book has {count} pages; from {least} to {most} are allowed.</source>
      <translation>El libro tiene {count} páginas; se admiten de {least} a {most}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/preflight.py"></location>
      <source>Page {page} is not {width} × {height} in.</source>
      <translation>La página {page} no mide {width} × {height} pulg.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/preflight.py"></location>
      <source>Every page is {width} × {height} in, with no bleed.</source>
      <translation>Todas las páginas miden {width} × {height} pulg., sin sangrado.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/preflight.py"></location>
      <source>Every page is blank.</source>
      <translation>Todas las páginas están en blanco.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/preflight.py"></location>
      <source>The narrowest gutter is {found} in, on page {page}; {count} pages need {least} in.</source>
      <translation>El margen interior más estrecho mide {found} pulg., en la página {page}; {count} páginas necesitan {least} pulg.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/preflight.py"></location>
      <source>The narrowest other margin is {found} in, on page {page}; {least} in is needed.</source>
      <translation>El más estrecho de los demás márgenes mide {found} pulg., en la página {page}; se necesitan {least} pulg.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/preflight.py"></location>
      <source>Page {page} uses color.</source>
      <translation>La página {page} usa color.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/preflight.py"></location>
      <source>Every page is black, white and gray.</source>
      <translation>Todas las páginas están en blanco, negro y gris.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/preflight.py"></location>
      <source>There is no text set in a font.</source>
      <translation>No hay texto compuesto con una fuente.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/preflight.py"></location>
      <source>The smallest text is {found} pt, on page {page}; {least} pt is needed.</source>
      <translation>El texto más pequeño es de {found} pt, en la página {page}; se necesitan {least} pt.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/preflight.py"></location>
      <source>There are no lines.</source>
      <translation>No hay líneas.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/preflight.py"></location>
      <source>The thinnest line is {found} pt, on page {page}; {least} pt is needed.</source>
      <translation>La línea más fina es de {found} pt, en la página {page}; se necesitan {least} pt.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/preflight.py"></location>
      <source>The font {name} is not embedded.</source>
      <translation>La fuente {name} no está incrustada.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/preflight.py"></location>
      <source>Every font is embedded.</source>
      <translation>Todas las fuentes están incrustadas.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/preflight.py"></location>
      <source>The file uses transparency.</source>
      <translation>El archivo usa transparencias.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/preflight.py"></location>
      <source>The file has annotations.</source>
      <translation>El archivo tiene anotaciones.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/preflight.py"></location>
      <source>The file has bookmarks.</source>
      <translation>El archivo tiene marcadores.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/preflight.py"></location>
      <source>The file has metadata.</source>
      <translation>El archivo tiene metadatos.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/preflight.py"></location>
      <source>There is no transparency, and there are no bookmarks, annotations or metadata.</source>
      <translation>No hay transparencias, marcadores, anotaciones ni metadatos.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/preflight.py"></location>
      <source>It is {width} × {height} in with bleed, for a spine of {spine} in.</source>
      <translation>Mide {width} × {height} pulg. con sangrado, para un lomo de {spine} pulg.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/preflight.py"></location>
      <source>It must be one page of {width} × {height} in, for a spine of {spine} in.</source>
      <translation>Debe ser una sola página de {width} × {height} pulg., para un lomo de {spine} pulg.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/preflight.py"></location>
      <source>The spine has text, which needs {least} pages.</source>
      <translation>El lomo tiene texto, para lo que se necesitan {least} páginas.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/preflight.py"></location>
      <source>The spine has no text, since that needs {least} pages.</source>
      <translation>El lomo no tiene texto, porque para eso se necesitan {least} páginas.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/preflight.py"></location>
      <source>No text crosses a fold of the spine.</source>
      <translation>Ningún texto cruza un pliegue del lomo.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/preflight.py"></location>
      <source>Text crosses a fold of the spine.</source>
      <translation>Hay texto que cruza un pliegue del lomo.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/preflight.py"></location>
      <source>The back has {width} × {height} in clear for the barcode.</source>
      <translation>La contracubierta tiene {width} × {height} pulg. libres para el código de barras.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/book/preflight.py"></location>
      <source>Something is printed where the barcode goes.</source>
      <translation>Hay algo impreso donde va el código de barras.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/sheet.py"></location>
      <source>Corridors on page {page} are {width:.1f} mm wide, too narrow for a pencil.</source>
      <translation>Los pasillos de la página {page} miden {width:.1f} mm, muy poco para un lápiz.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/sheet.py"></location>
      <source>A short form of a long name gives wider ones.</source>
      <translation>Si acortas los nombres largos, serán más anchos.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/sheet.py"></location>
      <source>Choose a smaller maze, or fewer on a page.</source>
      <translation>Elige un laberinto más pequeño o pon menos por página.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/sheet.py"></location>
      <source>This size has too few different mazes, so some appear more than once.</source>
      <translation>Con este tamaño hay muy pocos laberintos distintos, así que algunos se repiten.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/sheet.py"></location>
      <source>A title can have at most {most} characters.</source>
      <translation>Un título puede tener {most} caracteres como máximo.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/single.py"></location>
      <source>PDF page</source>
      <translation>Página PDF</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/single.py"></location>
      <source>PNG picture</source>
      <translation>Imagen PNG</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/single.py"></location>
      <source>SVG drawing</source>
      <translation>Dibujo SVG</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/single.py"></location>
      <source>JSON data</source>
      <translation>Datos JSON</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/single.py"></location>
      <source>End the file’s name with one of these: {endings}.</source>
      <translation>El nombre del archivo debe tener una de estas terminaciones: {endings}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/single.py"></location>
      <source>MazeDesk cannot save {ending} files.</source>
      <translation>MazeDesk no puede guardar archivos {ending}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/publish/unprintable.py"></location>
      <source>No installed font can print these characters: {characters}</source>
      <translation>Ninguna fuente instalada puede imprimir estos caracteres: {characters}</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/class_list.py"></location>
      <source>Row {row} was read as names with commas between them.</source>
      <translation>La fila {row} se leyó como nombres separados por comas.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/class_list.py"></location>
      <source>Row {row} has no name and was left out.</source>
      <translation>La fila {row} no tiene nombre y se omitió.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/class_list.py"></location>
      <source>There are no names in that class list.</source>
      <translation>No hay nombres en esa lista de clase.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/class_list.py"></location>
      <source>Row {row} runs over several lines. Is a quotation mark missing?</source>
      <translation>La fila {row} ocupa varias líneas. ¿Faltan unas comillas?</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/class_list.py"></location>
      <source>The name in row {row} is longer than {most} characters.</source>
      <translation>El nombre de la fila {row} tiene más de {most} caracteres.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/class_list.py"></location>
      <source>Row {row} has several commas, so {name} is printed as it stands.</source>
      <translation>La fila {row} tiene varias comas, así que {name} se imprime tal como está.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/class_list.py"></location>
      <source>Row {row} has two different difficulties.</source>
      <translation>La fila {row} tiene dos niveles distintos.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/class_list.py"></location>
      <source>Row {row}: {value} is not a difficulty. Write easy, medium, hard, extreme or evil, or leave it blank.</source>
      <translation>Fila {row}: {value} no es un nivel. Escribe fácil, medio, difícil, extremo o diabólico, o déjalo en blanco.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/class_list_columns.py"></location>
      <source>No column in row {row} is headed “Name”.</source>
      <translation>Ninguna columna de la fila {row} se titula “Nombre”.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/class_list_columns.py"></location>
      <source>Row {row}, {text}, looks like a title and was left out.</source>
      <translation>La fila {row}, {text}, parece un título y se omitió.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/class_list_columns.py"></location>
      <source>Row {row}, {text}, was read as a name. Remove it if it is a title.</source>
      <translation>La fila {row}, {text}, se leyó como un nombre. Quítala si es un título.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/class_list_columns.py"></location>
      <source>The columns have no headings, so row {row} was read as {name}, first name first. If that is wrong, head them “Last name” and “First name”.</source>
      <translation>Las columnas no tienen encabezados, así que la fila {row} se leyó como {name}, con el nombre primero. Si no es así, titúlalas “Apellidos” y “Nombre”.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/class_list_columns.py"></location>
      <source>Row {row} has more than one entry. Only {name} was read.</source>
      <translation>La fila {row} tiene más de un dato. Solo se leyó {name}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/class_list_rows.py"></location>
      <source>That is too large to be a class list, which has at most {most} rows.</source>
      <translation>Eso es demasiado grande para ser una lista de clase, que tiene {most} filas como máximo.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/class_list_rows.py"></location>
      <source>That is an old or password-protected Office file. Save it as .xlsx or CSV.</source>
      <translation>Ese archivo de Office es antiguo o tiene contraseña. Guárdalo como .xlsx o CSV.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/class_list_rows.py"></location>
      <source>That is not a class list. Use a text, CSV, TSV or .xlsx file.</source>
      <translation>Eso no es una lista de clase. Usa un archivo de texto, CSV, TSV o .xlsx.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/class_list_rows.py"></location>
      <source>A class list can have at most {most} rows.</source>
      <translation>Una lista de clase puede tener {most} filas como máximo.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/files.py"></location>
      <source>{path} is not a file.</source>
      <translation>{path} no es un archivo.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/files.py"></location>
      <source>{name} is too large. The limit is {size} MB.</source>
      <translation>El archivo {name} es demasiado grande. El límite es de {size} MB.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/files.py"></location>
      <source>The file {path} does not exist.</source>
      <translation>El archivo {path} no existe.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/files.py"></location>
      <source>Could not read {path}: {cause}.</source>
      <translation>No se pudo leer {path}: {cause}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/picture.py"></location>
      <source>The picture is blank: no shape stands out from its background.</source>
      <translation>La imagen está vacía: ninguna forma se distingue del fondo.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/picture_files.py"></location>
      <source>{name} is not a PNG, JPEG, GIF, BMP, WebP or SVG picture.</source>
      <translation>{name} no es una imagen PNG, JPEG, GIF, BMP, WebP ni SVG.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/picture_files.py"></location>
      <location filename="../../mazedesk/read/saved.py"></location>
      <source>{name} is damaged and cannot be read.</source>
      <translation>El archivo {name} está dañado y no se puede leer.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/picture_files.py"></location>
      <source>The picture is too large: the most is {most} million pixels.</source>
      <translation>La imagen es demasiado grande: el máximo es de {most} millones de píxeles.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/picture_svg.py"></location>
      <source>That SVG is too complex. Save it as a PNG and use that.</source>
      <translation>Ese SVG es demasiado complejo. Guárdalo como PNG y usa ese archivo.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/recipe.py"></location>
      <source>This recipe comes from a newer MazeDesk. Update to open it.</source>
      <translation>Esta receta es de una versión más reciente de MazeDesk. Actualiza el programa para abrirla.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/recipe.py"></location>
      <source>Give either [[section]] tables, each with its count, or ages and a count, not both.</source>
      <translation>Indica tablas [[section]], cada una con su count, o bien ages y count, pero no las dos cosas.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/recipe.py"></location>
      <source>The recipe has no mazes. Add a [[section]] with a grade and a count, or ages = "7-8".</source>
      <translation>La receta no tiene laberintos. Añade una [[section]] con grade y count, o bien ages = "7-8".</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/recipe.py"></location>
      <source>This file is not a book recipe.</source>
      <translation>Este archivo no es una receta de libro.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/recipe.py"></location>
      <source>Use straight quotation marks, like "this".</source>
      <translation>Usa comillas rectas, como "estas".</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/recipe.py"></location>
      <source>That key is given twice. Each section begins with a line [[section]].</source>
      <translation>Esa clave aparece dos veces. Cada sección empieza con una línea [[section]].</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/recipe.py"></location>
      <source>Write each setting like count = 20, with text in quotes, like grade = "easy".</source>
      <translation>Escribe cada ajuste así: count = 20, y los textos entre comillas: grade = "easy".</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/recipe.py"></location>
      <source>Line {number} of the recipe is not valid TOML: {line}.</source>
      <translation>La línea {number} de la receta no es TOML válido: {line}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/recipe.py"></location>
      <source>key</source>
      <translation>clave</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/recipe.py"></location>
      <source>The key {key} is given twice.</source>
      <translation>La clave {key} aparece dos veces.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/recipe.py"></location>
      <source>The {key} must be text in quotes, not {value}.</source>
      <translation>El valor de {key} debe ser un texto entre comillas, no {value}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/recipe.py"></location>
      <source>The {key} is too long: it can have {most} characters.</source>
      <translation>El valor de {key} es demasiado largo: puede tener {most} caracteres.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/recipe.py"></location>
      <source>{value} is not a valid {name}. Did you mean {nearest}? Choose from: {choices}.</source>
      <translation>{value} no sirve como {name}. ¿Quisiste decir {nearest}? Elige entre: {choices}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/recipe.py"></location>
      <source>number for answers_per_page</source>
      <translation>número de answers_per_page</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/recipe.py"></location>
      <source>List from 1 to {most} shapes.</source>
      <translation>Indica de 1 a {most} formas.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/recipe.py"></location>
      <source>A book can have {most} sections.</source>
      <translation>Un libro puede tener hasta {most} secciones.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/recipe.py"></location>
      <source>In section {number}: {problem}</source>
      <translation>En la sección {number}: {problem}</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/recipe.py"></location>
      <source>Each section begins with a line [[section]].</source>
      <translation>Cada sección empieza con una línea [[section]].</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/recipe.py"></location>
      <source>Move {key} above the first [[section]]: it is for the whole book.</source>
      <translation>Pon {key} antes de la primera [[section]]: es para todo el libro.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/recipe.py"></location>
      <source>The key {key} is missing.</source>
      <translation>Falta la clave {key}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/recipe.py"></location>
      <source>age band for ages</source>
      <translation>grupo de edad de ages</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/request.py"></location>
      <source>{text} is not a maze code, a link or a file.</source>
      <translation>{text} no es un código de laberinto, un enlace ni un archivo.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/request.py"></location>
      <source>The picture must be given as the path of a file.</source>
      <translation>La imagen debe indicarse con la ruta de un archivo.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/request.py"></location>
      <source>The word must be text.</source>
      <translation>La palabra debe ser un texto.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/saved.py"></location>
      <source>{name} holds no maze code. MazeDesk reopens the PDF, PNG, SVG and JSON files of mazes and worksheets that it saved itself.</source>
      <translation>{name} no contiene ningún código de laberinto. MazeDesk abre los archivos PDF, PNG, SVG y JSON de laberintos y fichas que él mismo guardó.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/saved.py"></location>
      <source>{name} comes from a newer MazeDesk. Update to open it.</source>
      <translation>{name} es de una versión más reciente de MazeDesk. Actualiza el programa para abrirlo.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/saved.py"></location>
      <source>That file holds several mazes. Open one of them by its code.</source>
      <translation>Ese archivo contiene varios laberintos. Abre uno de ellos con su código.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/word.py"></location>
      <source>A word for a maze can have at most {most} characters.</source>
      <translation>La palabra de un laberinto puede tener {most} caracteres como máximo.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/word.py"></location>
      <source>No font on this computer has an outline for {text}.</source>
      <translation>Ninguna fuente de este equipo puede dibujar {text}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/read/word.py"></location>
      <source>Type at least one letter to make a maze of.</source>
      <translation>Escribe al menos una letra para crear el laberinto.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/store/database.py"></location>
      <source>Your saved games come from a newer MazeDesk, so they are left as they are. Update MazeDesk to use them. Until then, games will not be saved.</source>
      <translation>Tus partidas guardadas son de una versión más reciente de MazeDesk, así que se dejan como están. Actualiza el programa para usarlas. Hasta entonces, no se guardarán partidas.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/store/database.py"></location>
      <source>Games cannot be saved in {folder}. You can still play, but what you play now will be forgotten when MazeDesk closes.</source>
      <translation>No se pueden guardar partidas en {folder}. Puedes seguir jugando, pero lo que juegues ahora se perderá al cerrar MazeDesk.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/store/database.py"></location>
      <source>The saved games in {path} cannot be read. You can still play, but games will not be saved.</source>
      <translation>No se pueden leer las partidas guardadas en {path}. Puedes seguir jugando, pero no se guardarán partidas.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/store/database.py"></location>
      <source>Your saved games were damaged, so MazeDesk is starting over. The damaged file is kept as {path}.</source>
      <translation>Tus partidas guardadas se dañaron, así que MazeDesk empieza de cero. El archivo dañado se conserva como {path}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/store/preferences.py"></location>
      <source>Your settings will not be remembered. {cause}</source>
      <translation>Tus ajustes no se guardarán. {cause}</translation>
    </message>
    <message>
      <location filename="../../mazedesk/store/preferences.py"></location>
      <source>Your settings could not be read from {path}.</source>
      <translation>No se pudieron leer tus ajustes de {path}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/store/preferences.py"></location>
      <source>Your settings come from a newer MazeDesk, and are left alone.</source>
      <translation>Tus ajustes son de una versión más reciente de MazeDesk y se dejan como están.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/store/preferences.py"></location>
      <source>Your settings were damaged, and have been set aside as {path}.</source>
      <translation>Tus ajustes se dañaron. El archivo se conserva como {path}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/about.py"></location>
      <source>About MazeDesk</source>
      <translation>Acerca de MazeDesk</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/about.py"></location>
      <source>Version {version} · Maze code edition {edition}</source>
      <translation>Versión {version} · Códigos de laberinto: edición {edition}</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/about.py"></location>
      <source>Makes mazes to print and to play. Nothing leaves this computer.</source>
      <translation>Crea laberintos para imprimir y para jugar. Nada sale de este equipo.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/about.py"></location>
      <source>Credits and licenses</source>
      <translation>Créditos y licencias</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/about.py"></location>
      <source>The Spanish translation was made by a language model.</source>
      <translation>La traducción al español la hizo un modelo de lenguaje.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/about.py"></location>
      <source>MazeDesk uses Qt {version} and PySide6 under the LGPL, version 3.</source>
      <translation>MazeDesk usa Qt {version} y PySide6 bajo la licencia LGPL, versión 3.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/actions.py"></location>
      <source>&amp;File</source>
      <translation>&amp;Archivo</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/actions.py"></location>
      <source>&amp;New maze</source>
      <translation>&amp;Nuevo laberinto</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/actions.py"></location>
      <source>&amp;Open…</source>
      <translation>&amp;Abrir…</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/actions.py"></location>
      <source>&amp;Save…</source>
      <translation>&amp;Guardar…</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/actions.py"></location>
      <source>&amp;Print…</source>
      <translation>&amp;Imprimir…</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/actions.py"></location>
      <source>&amp;Quit</source>
      <translation>&amp;Salir</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/actions.py"></location>
      <source>&amp;Edit</source>
      <translation>&amp;Editar</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/actions.py"></location>
      <source>&amp;Back to the previous maze</source>
      <translation>&amp;Volver al laberinto anterior</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/actions.py"></location>
      <source>&amp;Forward to the next maze</source>
      <translation>Ir al laberinto &amp;siguiente</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/actions.py"></location>
      <source>&amp;Copy picture</source>
      <translation>&amp;Copiar imagen</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/actions.py"></location>
      <source>Copy &amp;link</source>
      <translation>Copiar &amp;enlace</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/actions.py"></location>
      <source>&amp;Paste a code, link or picture</source>
      <translation>&amp;Pegar un código, un enlace o una imagen</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/actions.py"></location>
      <source>&amp;Settings…</source>
      <translation>&amp;Ajustes…</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/actions.py"></location>
      <source>&amp;View</source>
      <translation>&amp;Ver</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/actions.py"></location>
      <source>&amp;Make</source>
      <translation>&amp;Crear</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/actions.py"></location>
      <source>&amp;Play</source>
      <translation>&amp;Jugar</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/actions.py"></location>
      <source>&amp;Worksheets</source>
      <translation>&amp;Fichas</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/actions.py"></location>
      <source>&amp;Book</source>
      <translation>&amp;Libro</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/actions.py"></location>
      <source>S&amp;olve it</source>
      <translation>&amp;Resolver</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/actions.py"></location>
      <source>Watch it b&amp;uild</source>
      <translation>&amp;Ver cómo se crea</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/actions.py"></location>
      <source>Show or hide the &amp;solution</source>
      <translation>Mostrar u ocultar la &amp;solución</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/actions.py"></location>
      <source>Zoom &amp;in</source>
      <translation>&amp;Acercar</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/actions.py"></location>
      <source>&amp;Zoom out</source>
      <translation>Al&amp;ejar</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/actions.py"></location>
      <source>Fi&amp;t to the window</source>
      <translation>Ajus&amp;tar a la ventana</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/actions.py"></location>
      <source>&amp;Full screen</source>
      <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/actions.py"></location>
      <source>&amp;Help</source>
      <translation>A&amp;yuda</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/actions.py"></location>
      <source>&amp;Manual</source>
      <translation>&amp;Manual</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/actions.py"></location>
      <source>&amp;How to play</source>
      <translation>&amp;Cómo jugar</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/actions.py"></location>
      <source>&amp;About MazeDesk</source>
      <translation>&amp;Acerca de MazeDesk</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/draft.py"></location>
      <source>Your last book could not be reopened. {cause}</source>
      <translation>No se pudo volver a abrir tu último libro. {cause}</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/preview.py"></location>
      <source>Front pages</source>
      <translation>Primeras páginas</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/preview.py"></location>
      <source>Puzzles</source>
      <translation>Laberintos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/preview.py"></location>
      <source>Part of the book</source>
      <translation>Parte del libro</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/publishing.py"></location>
      <source>Save the book</source>
      <translation>Guardar el libro</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/publishing.py"></location>
      <source>PDF book</source>
      <translation>Libro PDF</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/publishing.py"></location>
      <source>{name} - cover</source>
      <translation>{name} - cubierta</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/publishing.py"></location>
      <source>{name} - list</source>
      <translation>{name} - lista</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/publishing.py"></location>
      <source>Making the book…</source>
      <translation>Creando el libro…</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/publishing.py"></location>
      <source>Choose where the folder of pictures goes</source>
      <translation>Elegir dónde va la carpeta de imágenes</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/publishing.py"></location>
      <source>Maze pictures</source>
      <translation>Imágenes de laberintos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/publishing.py"></location>
      <source>Saved {count} picture in {folder}.</source>
      <translation>Se guardó {count} imagen en {folder}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/publishing.py"></location>
      <source>Saved {count} pictures in {folder}.</source>
      <translation>Se guardaron {count} imágenes en {folder}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/publishing.py"></location>
      <source>Saving pictures…</source>
      <translation>Guardando imágenes…</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/publishing.py"></location>
      <source>Canceled. No files were written.</source>
      <translation>Cancelado. No se guardó ningún archivo.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/publishing.py"></location>
      <source>It was too late to cancel. The files are being written.</source>
      <translation>Ya era tarde para cancelar. Los archivos se están guardando.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/report_dialog.py"></location>
      <source>Your book is ready</source>
      <translation>Tu libro está listo</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/report_dialog.py"></location>
      <source>Saved in {folder}</source>
      <translation>Guardado en {folder}</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/report_dialog.py"></location>
      <source>Preflight report</source>
      <translation>Revisión de imprenta</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/report_dialog.py"></location>
      <source>Open the folder</source>
      <translation>Abrir la carpeta</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/screen.py"></location>
      <location filename="../../mazedesk/ui/sheets/settings_panel.py"></location>
      <source>Title</source>
      <translation>Título</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/screen.py"></location>
      <source>Subtitle</source>
      <translation>Subtítulo</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/screen.py"></location>
      <location filename="../../mazedesk/ui/sheets/settings_panel.py"></location>
      <source>Optional</source>
      <translation>Opcional</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/screen.py"></location>
      <source>Author</source>
      <translation>Autor</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/screen.py"></location>
      <source>Finding the mazes…</source>
      <translation>Buscando los laberintos…</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/screen.py"></location>
      <source>Make the book…</source>
      <translation>Crear el libro…</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/screen.py"></location>
      <location filename="../../mazedesk/ui/sheets/class_panel.py"></location>
      <source>Open…</source>
      <translation>Abrir…</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/screen.py"></location>
      <location filename="../../mazedesk/ui/header.py"></location>
      <source>Save…</source>
      <translation>Guardar…</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/screen.py"></location>
      <source>Open a recipe</source>
      <translation>Abrir una receta</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/screen.py"></location>
      <source>Save the recipe</source>
      <translation>Guardar la receta</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/screen.py"></location>
      <source>Export the mazes as {format} pictures</source>
      <translation>Exportar los laberintos como imágenes {format}</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/screen.py"></location>
      <source>Recipe, to make this book again</source>
      <translation>Receta, para repetir este libro</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/screen.py"></location>
      <source>Each maze and answer as a picture</source>
      <translation>Laberintos y soluciones en imagen</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/screen.py"></location>
      <source>Opened {name}.</source>
      <translation>Se abrió {name}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/screen.py"></location>
      <location filename="../../mazedesk/ui/printing/flow.py"></location>
      <location filename="../../mazedesk/ui/saving.py"></location>
      <location filename="../../mazedesk/ui/sheets/saving.py"></location>
      <source>Saved {name}.</source>
      <translation>Se guardó {name}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/screen.py"></location>
      <source>Book recipe</source>
      <translation>Receta de libro</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/section_dialog.py"></location>
      <source>Section</source>
      <translation>Sección</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/section_dialog.py"></location>
      <location filename="../../mazedesk/ui/make/settings_panel.py"></location>
      <source>Difficulty</source>
      <translation>Dificultad</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/section_dialog.py"></location>
      <location filename="../../mazedesk/ui/book/sections.py"></location>
      <location filename="../../mazedesk/ui/sheets/settings_panel.py"></location>
      <source>Number of mazes</source>
      <translation>Cantidad de laberintos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/section_dialog.py"></location>
      <source>Section title</source>
      <translation>Título de la sección</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/section_dialog.py"></location>
      <source>Choose the size</source>
      <translation>Elegir el tamaño</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/section_dialog.py"></location>
      <source>Cells in a maze</source>
      <translation>Casillas por laberinto</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/section_dialog.py"></location>
      <source>cells</source>
      <translation>casillas</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/section_dialog.py"></location>
      <source>Done</source>
      <translation>Listo</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/section_dialog.py"></location>
      <source>Shapes</source>
      <translation>Formas</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/section_dialog.py"></location>
      <location filename="../../mazedesk/ui/cutting/gallery.py"></location>
      <location filename="../../mazedesk/ui/cutting/picture_dialog.py"></location>
      <location filename="../../mazedesk/ui/printing/flow.py"></location>
      <location filename="../../mazedesk/ui/printing/maze_dialog.py"></location>
      <location filename="../../mazedesk/ui/progress_strip.py"></location>
      <location filename="../../mazedesk/ui/saving.py"></location>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/section_dialog.py"></location>
      <source>Taken in turn: {shapes}</source>
      <translation>Se van turnando: {shapes}</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/section_dialog.py"></location>
      <source>Mazes this small show only the simplest outlines well.</source>
      <translation>Con tan pocas casillas, solo se ven bien las siluetas simples.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/section_dialog.py"></location>
      <source>Choose at least one shape.</source>
      <translation>Elige al menos una forma.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/sections.py"></location>
      <location filename="../../mazedesk/ui/make/settings_panel.py"></location>
      <source>Custom</source>
      <translation>A medida</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/sections.py"></location>
      <source>Made for</source>
      <translation>Pensado para</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/sections.py"></location>
      <source>Sections</source>
      <translation>Secciones</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/sections.py"></location>
      <source>Add…</source>
      <translation>Añadir…</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/sections.py"></location>
      <source>Edit…</source>
      <translation>Editar…</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/sections.py"></location>
      <source>Remove</source>
      <translation>Quitar</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/sections.py"></location>
      <source>Mazes</source>
      <translation>Laberintos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/sections.py"></location>
      <source>{title}: {count} maze</source>
      <translation>{title}: {count} laberinto</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/sections.py"></location>
      <source>{title}: {count} mazes</source>
      <translation>{title}: {count} laberintos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/settings.py"></location>
      <source>{size} in</source>
      <translation>{size} pulg.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/settings.py"></location>
      <source>Trim size</source>
      <translation>Tamaño del libro</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/settings.py"></location>
      <location filename="../../mazedesk/ui/printing/maze_dialog.py"></location>
      <location filename="../../mazedesk/ui/settings.py"></location>
      <location filename="../../mazedesk/ui/sheets/settings_panel.py"></location>
      <source>Paper</source>
      <translation>Papel</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/settings.py"></location>
      <source>Answers per page</source>
      <translation>Soluciones/pág.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/settings.py"></location>
      <source>Cover color</source>
      <translation>Color de cubierta</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/settings.py"></location>
      <source>Copyright year</source>
      <translation>Año de copyright</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/settings.py"></location>
      <source>Book number</source>
      <translation>Número de libro</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/settings.py"></location>
      <source>Title on the spine</source>
      <translation>Título en el lomo</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/settings.py"></location>
      <location filename="../../mazedesk/ui/sheets/screen.py"></location>
      <source>New mazes</source>
      <translation>Otros laberintos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/settings.py"></location>
      <source>The spine can have text from {pages} pages.</source>
      <translation>El lomo puede llevar texto a partir de {pages} páginas.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/settings.py"></location>
      <source>{count} pages</source>
      <translation>{count} páginas</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/settings.py"></location>
      <source>Corridors from {width} mm</source>
      <translation>Pasillos desde {width} mm</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/book/settings.py"></location>
      <source>Spine {spine} in, gutter {gutter} in</source>
      <translation>Lomo: {spine} pulg.; margen interior: {gutter} pulg.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/cell_canvas.py"></location>
      <source>Cells of the maze</source>
      <translation>Casillas del laberinto</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/cell_canvas.py"></location>
      <source>Row {row}, column {column}: a cell</source>
      <translation>Fila {row}, columna {column}: con casilla</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/cell_canvas.py"></location>
      <source>Row {row}, column {column}: empty</source>
      <translation>Fila {row}, columna {column}: sin casilla</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/gallery.py"></location>
      <source>Choose an outline</source>
      <translation>Elegir una silueta</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/gallery.py"></location>
      <source>Outlines</source>
      <translation>Siluetas</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/gallery.py"></location>
      <source>Use this outline</source>
      <translation>Usar esta silueta</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/picture_dialog.py"></location>
      <source>A maze from a picture</source>
      <translation>Un laberinto con una imagen</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/picture_dialog.py"></location>
      <source>Reading the picture…</source>
      <translation>Leyendo la imagen…</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/picture_dialog.py"></location>
      <source>Use this shape</source>
      <translation>Usar esta forma</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/picture_dialog.py"></location>
      <source>Threshold</source>
      <translation>Umbral</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/picture_dialog.py"></location>
      <source>Invert</source>
      <translation>Invertir</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/picture_dialog.py"></location>
      <source>Fill closed lines</source>
      <translation>Rellenar contornos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/picture_dialog.py"></location>
      <location filename="../../mazedesk/ui/make/size_section.py"></location>
      <source>Number of cells</source>
      <translation>Cantidad de casillas</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/picture_dialog.py"></location>
      <source>One cell</source>
      <translation>Una casilla</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/picture_dialog.py"></location>
      <source>Three cells wide</source>
      <translation>Tres casillas de ancho</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/picture_dialog.py"></location>
      <source>Seven cells wide</source>
      <translation>Siete casillas de ancho</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/picture_dialog.py"></location>
      <source>Brush</source>
      <translation>Pincel</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/picture_dialog.py"></location>
      <source>Undo brushwork</source>
      <translation>Deshacer retoques</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/picture_dialog.py"></location>
      <source>Drag from a cell to remove cells, or from a gap to add them. With the keyboard: arrows move, Space switches a cell, and Shift with an arrow carries on.</source>
      <translation>Arrastra desde una casilla para quitar casillas, o desde un hueco para añadirlas. Con el teclado: las flechas mueven el cursor, Espacio pone o quita una casilla, y Mayús con una flecha sigue el trazo.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/picture_dialog.py"></location>
      <source>More ink</source>
      <translation>Más tinta</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/picture_dialog.py"></location>
      <source>Less ink</source>
      <translation>Menos tinta</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/picture_dialog.py"></location>
      <source>Changing a setting undoes the brushwork.</source>
      <translation>Al cambiar un ajuste se pierden los retoques.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/picture_dialog.py"></location>
      <source>That is too few for a maze.</source>
      <translation>No es suficiente para un laberinto.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/picture_dialog.py"></location>
      <source>{count} cell.</source>
      <translation>{count} casilla.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/picture_dialog.py"></location>
      <source>{count} cells.</source>
      <translation>{count} casillas.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/picture_work.py"></location>
      <source>There is no picture to use.</source>
      <translation>No hay ninguna imagen que usar.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/section.py"></location>
      <source>Choose an outline…</source>
      <translation>Elegir una silueta…</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/section.py"></location>
      <source>From a picture…</source>
      <translation>Con una imagen…</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/section.py"></location>
      <source>Word to make a maze of</source>
      <translation>Palabra para crear un laberinto</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/section.py"></location>
      <source>Type a name</source>
      <translation>Escribe un nombre</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/section.py"></location>
      <source>No outline</source>
      <translation>Sin silueta</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/section.py"></location>
      <source>Outline</source>
      <translation>Silueta</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/section.py"></location>
      <source>From a word</source>
      <translation>Con una palabra</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/section.py"></location>
      <source>Pictures ({endings})</source>
      <translation>Imágenes ({endings})</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/cutting/section.py"></location>
      <source>Choose a picture</source>
      <translation>Elegir una imagen</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/dialog.py"></location>
      <location filename="../../mazedesk/ui/play/unfinished.py"></location>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/failures.py"></location>
      <source>Something went wrong inside MazeDesk. Your work is still here.</source>
      <translation>Algo falló dentro de MazeDesk. Tu trabajo sigue aquí.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/failures.py"></location>
      <source>The details are in {path}.</source>
      <translation>Los detalles están en {path}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/header.py"></location>
      <source>Copy link</source>
      <translation>Copiar enlace</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/header.py"></location>
      <location filename="../../mazedesk/ui/printing/maze_dialog.py"></location>
      <source>Print…</source>
      <translation>Imprimir…</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/course.py"></location>
      <source>Move the dot</source>
      <translation>Mueve el punto</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/course.py"></location>
      <source>You are the dot. Press the → key, or click the square to the right of the dot.</source>
      <translation>Tú eres el punto. Pulsa la tecla → o haz clic en la casilla que está a su derecha.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/course.py"></location>
      <source>Bump into a wall</source>
      <translation>Choca con una pared</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/course.py"></location>
      <source>The lines are walls. Try to walk through one, and see what happens.</source>
      <translation>Las líneas son paredes. Intenta atravesar una y mira qué pasa.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/course.py"></location>
      <source>Find a dead end</source>
      <translation>Busca un callejón sin salida</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/course.py"></location>
      <source>Walls stop you, but they do no harm. Now walk to a question mark.</source>
      <translation>Las paredes te frenan, pero no hacen daño. Ahora ve hasta un signo de interrogación.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/course.py"></location>
      <source>Step back</source>
      <translation>Da un paso atrás</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/course.py"></location>
      <source>A dead end! The only way out is back. Press U, or walk back along your trail.</source>
      <translation>¡Un callejón sin salida! Solo puedes volver. Pulsa U o regresa por tu rastro.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/course.py"></location>
      <source>Ask for a hint</source>
      <translation>Pide una pista</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/course.py"></location>
      <source>Going back erases your trail. Not sure where to go? Press H, or click Hint.</source>
      <translation>Al volver, se borra tu rastro. ¿No sabes por dónde ir? Pulsa H o haz clic en Pista.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/course.py"></location>
      <source>Reach the flag</source>
      <translation>Llega a la bandera</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/course.py"></location>
      <source>A hint puts a diamond on the next step. Now find your way to the flag!</source>
      <translation>La pista pone un rombo en el siguiente paso. ¡Ahora busca el camino a la bandera!</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/first_steps.py"></location>
      <source>Things to try</source>
      <translation>Cosas para probar</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/first_steps.py"></location>
      <location filename="../../mazedesk/ui/play/controls_panel.py"></location>
      <source>Back one step (U)</source>
      <translation>Un paso atrás (U)</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/first_steps.py"></location>
      <location filename="../../mazedesk/ui/play/controls_panel.py"></location>
      <source>Hint (H)</source>
      <translation>Pista (H)</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/first_steps.py"></location>
      <location filename="../../mazedesk/ui/play/controls_panel.py"></location>
      <source>Start again</source>
      <translation>Reiniciar</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/first_steps.py"></location>
      <source>You did it!</source>
      <translation>¡Lo lograste!</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/first_steps.py"></location>
      <source>That is all there is to it. Choose Play a maze for a real one.</source>
      <translation>Eso es todo. Elige Jugar un laberinto para probar uno de verdad.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/first_steps.py"></location>
      <source>You reached the flag!</source>
      <translation>¡Llegaste a la bandera!</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/first_steps.py"></location>
      <source>Choose Start again to try the things that you skipped.</source>
      <translation>Elige Reiniciar para probar lo que te saltaste.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/method_films.py"></location>
      <source>Step {step}</source>
      <translation>Paso {step}</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/method_films.py"></location>
      <source>Stopped: back at the start. Because of loops, this wall never reaches the finish.</source>
      <translation>Se detuvo: volvió al inicio. Por culpa de los bucles, esta pared nunca llega a la meta.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/method_films.py"></location>
      <source>Reached the finish in {count} step. The shortest route takes {shortest}.</source>
      <translation>Llegó a la meta en {count} paso. Por el camino más corto son {shortest}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/method_films.py"></location>
      <source>Reached the finish in {count} steps. The shortest route takes {shortest}.</source>
      <translation>Llegó a la meta en {count} pasos. Por el camino más corto son {shortest}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/method_films.py"></location>
      <source>{count} cell filled</source>
      <translation>{count} casilla rellenada</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/method_films.py"></location>
      <source>{count} cells filled</source>
      <translation>{count} casillas rellenadas</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/method_films.py"></location>
      <source>No dead ends are left. What remains is the solution.</source>
      <translation>Ya no hay callejones sin salida. Lo que queda es la solución.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/method_films.py"></location>
      <source>Stopped: a loop has no dead end to fill, so more than the solution is left.</source>
      <translation>Se detuvo: un bucle no tiene ningún callejón que rellenar, así que queda algo más que la solución.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/method_films.py"></location>
      <source>Follow a wall</source>
      <translation>Sigue una pared</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/method_films.py"></location>
      <source>Put your right hand on a wall and walk without ever letting go. It leads you into each dead end and out again.</source>
      <translation>Pon la mano derecha en una pared y camina sin soltarla nunca. Te hará entrar en cada callejón sin salida y volver a salir.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/method_films.py"></location>
      <source>A loop cuts some walls off from the rest, like an island. If the start or the finish is inside the maze, your wall may only lead you around in a circle.</source>
      <translation>Un bucle separa algunas paredes de las demás, como una isla. Si el inicio o la meta están dentro del laberinto, puede que tu pared solo te haga dar vueltas.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/method_films.py"></location>
      <source>Fill the dead ends</source>
      <translation>Rellena los callejones</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/method_films.py"></location>
      <source>Find a dead end and shade it in, back to the nearest fork. Keep going until there are none left.</source>
      <translation>Busca un callejón sin salida y coloréalo hasta el cruce más cercano. Sigue así hasta que no quede ninguno.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/method_films.py"></location>
      <source>A loop is open at both ends, so it never gets filled. You are left with every loop as well as the solution, and still have to choose.</source>
      <translation>Un bucle está abierto por los dos lados, así que nunca se rellena. Además de la solución te quedan todos los bucles, y todavía tienes que elegir.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/method_lesson.py"></location>
      <source>The maze being solved</source>
      <translation>El laberinto que se está resolviendo</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/method_lesson.py"></location>
      <source>How it works</source>
      <translation>Cómo funciona</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/method_lesson.py"></location>
      <source>When it fails</source>
      <translation>Cuándo falla</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/method_lesson.py"></location>
      <source>A maze where it fails</source>
      <translation>Un laberinto donde falla</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/method_lesson.py"></location>
      <source>Try it on</source>
      <translation>Pruébalo en</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/lessons/screen.py"></location>
      <source>Play a maze</source>
      <translation>Jugar un laberinto</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/card.py"></location>
      <location filename="../../mazedesk/ui/play/board.py"></location>
      <location filename="../../mazedesk/ui/play/records.py"></location>
      <location filename="../../mazedesk/ui/play/unfinished.py"></location>
      <source>Maze</source>
      <translation>Laberinto</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/extras_section.py"></location>
      <source>Passages: the percentage of dead ends opened into loops</source>
      <translation>Caminos: porcentaje de callejones sin salida convertidos en bucles</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/extras_section.py"></location>
      <source>Message</source>
      <translation>Mensaje</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/extras_section.py"></location>
      <source>A word or sentence to spell</source>
      <translation>Una palabra o frase escondida</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/extras_section.py"></location>
      <source>Count by</source>
      <translation>Salto al contar</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/extras_section.py"></location>
      <source>Or count by 2s, 5s, 10s…</source>
      <translation>O cuenta de 2 en 2, de 5 en 5…</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/extras_section.py"></location>
      <source>Along the solution</source>
      <translation>A lo largo de la solución</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/extras_section.py"></location>
      <source>Passages</source>
      <translation>Caminos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/extras_section.py"></location>
      <source>Perfect, so that the message has one answer</source>
      <translation>Perfecto, para que el mensaje tenga una sola solución</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/extras_section.py"></location>
      <source>Perfect: one way through</source>
      <translation>Perfecto: un solo camino</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/extras_section.py"></location>
      <source>No dead ends</source>
      <translation>Ningún callejón sin salida</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/extras_section.py"></location>
      <source>{percent}% of dead ends opened into loops</source>
      <translation>{percent}% de los callejones convertidos en bucles</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/figures_panel.py"></location>
      <source>Solution length</source>
      <translation>Largo de la solución</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/figures_panel.py"></location>
      <source>Cells on the shortest route.</source>
      <translation>Casillas del camino más corto.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/figures_panel.py"></location>
      <source>Decisions on the solution</source>
      <translation>Decisiones en la solución</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/figures_panel.py"></location>
      <source>Cells on the route where there is more than one way on.</source>
      <translation>Casillas del camino donde hay más de una manera de seguir.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/figures_panel.py"></location>
      <source>Deepest wrong turn</source>
      <translation>Desvío más profundo</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/figures_panel.py"></location>
      <source>How far from the route a wrong turn can lead.</source>
      <translation>Cuánto puede alejarte del camino un desvío.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/figures_panel.py"></location>
      <source>Dead ends</source>
      <translation>Callejones sin salida</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/figures_panel.py"></location>
      <source>Cells with only one way in or out.</source>
      <translation>Casillas con una sola abertura para entrar y salir.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/figures_panel.py"></location>
      <source>Junction density</source>
      <translation>Densidad de cruces</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/figures_panel.py"></location>
      <source>Decisions per cell of the route. It tells the style, not the difficulty.</source>
      <translation>Decisiones por casilla del camino. Indica el estilo, no la dificultad.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/figures_panel.py"></location>
      <source>Corridor on paper</source>
      <translation>Pasillo en papel</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/figures_panel.py"></location>
      <source>From wall to wall, on a printed page.</source>
      <translation>De pared a pared, en una página impresa.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/figures_panel.py"></location>
      <source>Measures as</source>
      <translation>Dificultad medida</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/figures_panel.py"></location>
      <location filename="../../mazedesk/ui/make/gauges.py"></location>
      <source>Dead ends, compared by style</source>
      <translation>Callejones, frente a cada estilo</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/figures_panel.py"></location>
      <source>{count} cell</source>
      <translation>{count} casilla</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/figures_panel.py"></location>
      <location filename="../../mazedesk/ui/make/size_section.py"></location>
      <source>{count} cells</source>
      <translation>{count} casillas</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/gauges.py"></location>
      <location filename="../../mazedesk/ui/watch/screen.py"></location>
      <source>This maze</source>
      <translation>Este laberinto</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/maker.py"></location>
      <source>There is no maze yet. Change the settings first.</source>
      <translation>Todavía no hay laberinto. Cambia primero los ajustes.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/maker.py"></location>
      <source>Choose a quick pick to make a maze.</source>
      <translation>Elige una opción rápida para crear un laberinto.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/number_panel.py"></location>
      <source>Maze number, code or link</source>
      <translation>Número, código o enlace</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/number_panel.py"></location>
      <source>New maze</source>
      <translation>Nuevo laberinto</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/number_panel.py"></location>
      <source>Previous maze</source>
      <translation>Laberinto anterior</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/number_panel.py"></location>
      <source>Next maze</source>
      <translation>Laberinto siguiente</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/screen.py"></location>
      <location filename="../../mazedesk/ui/watch/screen.py"></location>
      <source>Solve it</source>
      <translation>Resolver</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/screen.py"></location>
      <location filename="../../mazedesk/ui/watch/screen.py"></location>
      <source>Watch it build</source>
      <translation>Ver cómo se crea</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/screen.py"></location>
      <source>Making the maze…</source>
      <translation>Creando el laberinto…</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/screen.py"></location>
      <source>Maze {number} measures as {grade}.</source>
      <translation>El laberinto {number} es de nivel {grade}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/screen.py"></location>
      <source>Solution: on</source>
      <translation>Solución: sí</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/screen.py"></location>
      <source>Solution: off</source>
      <translation>Solución: no</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/settings_panel.py"></location>
      <source>Path style</source>
      <translation>Estilo de los caminos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/settings_panel.py"></location>
      <source>Start and finish</source>
      <translation>Inicio y meta</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/settings_panel.py"></location>
      <source>Quick picks</source>
      <translation>Opciones rápidas</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/settings_panel.py"></location>
      <location filename="../../mazedesk/ui/sheets/settings_panel.py"></location>
      <source>Shape</source>
      <translation>Forma</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/settings_panel.py"></location>
      <source>Outline, loops and message</source>
      <translation>Silueta, bucles y mensaje</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/settings_panel.py"></location>
      <source>Shown</source>
      <translation>Visible</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/settings_panel.py"></location>
      <source>Hidden</source>
      <translation>Oculto</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/size_section.py"></location>
      <source>Tiny: about {count} cells</source>
      <translation>Diminuto: unas {count} casillas</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/size_section.py"></location>
      <source>Small: about {count} cells</source>
      <translation>Pequeño: unas {count} casillas</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/size_section.py"></location>
      <source>Medium: about {count} cells</source>
      <translation>Medio: unas {count} casillas</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/size_section.py"></location>
      <source>Large: about {count} cells</source>
      <translation>Grande: unas {count} casillas</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/size_section.py"></location>
      <source>Huge: about {count} cells</source>
      <translation>Enorme: unas {count} casillas</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/size_section.py"></location>
      <source>Giant: about {count} cells</source>
      <translation>Gigante: unas {count} casillas</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/size_section.py"></location>
      <source>Width</source>
      <translation>Columnas</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/size_section.py"></location>
      <source>wide</source>
      <translation>col.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/size_section.py"></location>
      <source>Height</source>
      <translation>Filas</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/size_section.py"></location>
      <source>high</source>
      <translation>filas</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/size_section.py"></location>
      <source>Rings</source>
      <translation>Anillos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/size_section.py"></location>
      <source>rings</source>
      <translation>anillos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/size_section.py"></location>
      <source>Ring cells</source>
      <translation>Casillas de los anillos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/size_section.py"></location>
      <source>Standard</source>
      <translation>Normales</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/size_section.py"></location>
      <source>Roomy</source>
      <translation>Amplias</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/make/size_section.py"></location>
      <source>Size</source>
      <translation>Tamaño</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/manual.py"></location>
      <source>MazeDesk manual</source>
      <translation>Manual de MazeDesk</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/manual.py"></location>
      <source>Topics</source>
      <translation>Temas</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/manual.py"></location>
      <source>Manual</source>
      <translation>Manual</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/opening.py"></location>
      <source>Everything MazeDesk opens</source>
      <translation>Todo lo que abre MazeDesk</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/opening.py"></location>
      <source>Saved mazes and worksheets</source>
      <translation>Laberintos y fichas guardados</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/opening.py"></location>
      <source>Pictures</source>
      <translation>Imágenes</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/opening.py"></location>
      <location filename="../../mazedesk/ui/sheets/class_panel.py"></location>
      <source>Class lists</source>
      <translation>Listas de clase</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/opening.py"></location>
      <source>Book recipes</source>
      <translation>Recetas de libro</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/opening.py"></location>
      <source>Open</source>
      <translation>Abrir</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/opening.py"></location>
      <source>That is not a maze number, code, link, file or picture.</source>
      <translation>Eso no es un número de laberinto, un código, un enlace, un archivo ni una imagen.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/board.py"></location>
      <source>Hint: go {direction}, to the diamond.</source>
      <translation>Pista: ve {direction}, hacia el rombo.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/board.py"></location>
      <source>Click in a straight line from the dot, or drag the dot along.</source>
      <translation>Haz clic en línea recta desde el punto, o arrástralo.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/board.py"></location>
      <source>There is a wall that way.</source>
      <translation>Por ahí hay una pared.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/controls_panel.py"></location>
      <source>Redo (R)</source>
      <translation>Rehacer (R)</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/controls_panel.py"></location>
      <location filename="../../mazedesk/ui/play/screen.py"></location>
      <source>Next puzzle</source>
      <translation>Siguiente</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/controls_panel.py"></location>
      <source>Relaxed play</source>
      <translation>Juego tranquilo</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/controls_panel.py"></location>
      <source>Trail</source>
      <translation>Rastro</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/controls_panel.py"></location>
      <source>Sounds</source>
      <translation>Sonidos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/game_menu.py"></location>
      <source>Small</source>
      <translation>Mini</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/game_menu.py"></location>
      <source>Shape for the modes</source>
      <translation>Forma para los modos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/game_menu.py"></location>
      <source>Today</source>
      <translation>Hoy</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/game_menu.py"></location>
      <source>Modes</source>
      <translation>Modos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/game_menu.py"></location>
      <source>{game}, solved</source>
      <translation>{game}, resuelto</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/pad.py"></location>
      <source>Go {direction}</source>
      <translation>Ir {direction}</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/records.py"></location>
      <source>Records</source>
      <translation>Récords</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/records.py"></location>
      <source>Best times</source>
      <translation>Mejores tiempos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/records.py"></location>
      <source>Mode</source>
      <translation>Modo</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/records.py"></location>
      <source>Solved</source>
      <translation>Resueltos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/records.py"></location>
      <source>Best time</source>
      <translation>Mejor tiempo</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/records.py"></location>
      <location filename="../../mazedesk/ui/play/unfinished.py"></location>
      <source>Game</source>
      <translation>Partida</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/records.py"></location>
      <location filename="../../mazedesk/ui/play/scoreboard.py"></location>
      <source>Time</source>
      <translation>Tiempo</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/records.py"></location>
      <location filename="../../mazedesk/ui/play/scoreboard.py"></location>
      <location filename="../../mazedesk/ui/play/unfinished.py"></location>
      <source>Steps</source>
      <translation>Pasos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/records.py"></location>
      <source>Shortest</source>
      <translation>Mínimo</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/records.py"></location>
      <location filename="../../mazedesk/ui/play/scoreboard.py"></location>
      <source>Wrong turns</source>
      <translation>Desvíos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/records.py"></location>
      <source>Hints</source>
      <translation>Pistas</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/records.py"></location>
      <source>Best on this maze</source>
      <translation>Récord del laberinto</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/records.py"></location>
      <source>Finished games</source>
      <translation>Partidas terminadas</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/records.py"></location>
      <source>Clear play data…</source>
      <translation>Borrar datos de juego…</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/records.py"></location>
      <source>Clear play data</source>
      <translation>Borrar datos de juego</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/records.py"></location>
      <source>Clear every record and every unfinished game? This cannot be undone.</source>
      <translation>¿Quieres borrar todos los récords y todas las partidas sin terminar? No se puede deshacer.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/records.py"></location>
      <location filename="../../mazedesk/ui/sheets/class_panel.py"></location>
      <source>Clear</source>
      <translation>Borrar</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/records.py"></location>
      <source>Keep</source>
      <translation>Conservar</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/records.py"></location>
      <source>Relaxed</source>
      <translation>Tranquilo</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/result.py"></location>
      <source>The route spells “{message}”</source>
      <translation>El camino dice “{message}”</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/result.py"></location>
      <source>Solved by the shortest route!</source>
      <translation>¡Resuelto por el camino más corto!</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/result.py"></location>
      <source>You found the way!</source>
      <translation>¡Encontraste el camino!</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/result.py"></location>
      <source>Well done. There is another whenever you want it.</source>
      <translation>¡Muy bien! Hay otro esperándote cuando quieras.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/result.py"></location>
      <source>You took {count} step; the shortest route takes {shortest}.</source>
      <translation>Diste {count} paso; por el camino más corto son {shortest}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/result.py"></location>
      <source>You took {count} steps; the shortest route takes {shortest}.</source>
      <translation>Diste {count} pasos; por el camino más corto son {shortest}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/result.py"></location>
      <source>Time {time}</source>
      <translation>Tiempo: {time}</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/result.py"></location>
      <source>{count} wrong turn</source>
      <translation>{count} desvío</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/result.py"></location>
      <source>{count} wrong turns</source>
      <translation>{count} desvíos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/result.py"></location>
      <source>{count} hint</source>
      <translation>{count} pista</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/result.py"></location>
      <source>{count} hints</source>
      <translation>{count} pistas</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/result.py"></location>
      <source>A new best time in {mode}!</source>
      <translation>¡Nuevo récord en el modo {mode}!</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/result.py"></location>
      <source>A new best time on this maze!</source>
      <translation>¡Nuevo récord en este laberinto!</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/scoreboard.py"></location>
      <source>No timer and no score. Take your time.</source>
      <translation>Sin reloj y sin puntos. Tómate tu tiempo.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/scoreboard.py"></location>
      <source>Best on this maze: {time}</source>
      <translation>Récord de este laberinto: {time}</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/screen.py"></location>
      <source>OK</source>
      <translation>Aceptar</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/screen.py"></location>
      <source>Play it</source>
      <translation>Jugarlo</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/screen.py"></location>
      <source>Unfinished games…</source>
      <translation>Partidas sin terminar…</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/screen.py"></location>
      <source>Records…</source>
      <translation>Récords…</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/screen.py"></location>
      <source>Getting the maze ready…</source>
      <translation>Preparando el laberinto…</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/screen.py"></location>
      <source>Today’s maze is ready. This one stays in Unfinished games.</source>
      <translation>El laberinto de hoy está listo. Este se queda en Partidas sin terminar.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/screen.py"></location>
      <source>Today’s maze is ready.</source>
      <translation>El laberinto de hoy está listo.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/screen.py"></location>
      <source>Pick up where you left off.</source>
      <translation>Sigue desde donde lo dejaste.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/screen.py"></location>
      <source>The flag is somewhere in the fog.</source>
      <translation>La bandera está en algún lugar de la niebla.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/screen.py"></location>
      <source>Use the arrow keys, or drag the dot to the flag.</source>
      <translation>Usa las flechas o arrastra el punto hasta la bandera.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/unfinished.py"></location>
      <source>Unfinished games</source>
      <translation>Partidas sin terminar</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/unfinished.py"></location>
      <source>Last played</source>
      <translation>Última vez</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/unfinished.py"></location>
      <source>Continue</source>
      <translation>Continuar</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/unfinished.py"></location>
      <source>Every maze that you begin waits here until you finish it.</source>
      <translation>Cada laberinto que empiezas te espera aquí hasta que lo termines.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/words.py"></location>
      <source>up</source>
      <translation>arriba</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/words.py"></location>
      <source>up and right</source>
      <translation>arriba a la derecha</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/words.py"></location>
      <source>right</source>
      <translation>a la derecha</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/words.py"></location>
      <source>down and right</source>
      <translation>abajo a la derecha</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/words.py"></location>
      <source>down</source>
      <translation>abajo</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/words.py"></location>
      <source>down and left</source>
      <translation>abajo a la izquierda</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/words.py"></location>
      <source>left</source>
      <translation>a la izquierda</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/words.py"></location>
      <source>up and left</source>
      <translation>arriba a la izquierda</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/words.py"></location>
      <source>Jan</source>
      <translation>ene</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/words.py"></location>
      <source>Feb</source>
      <translation>feb</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/words.py"></location>
      <source>Mar</source>
      <translation>mar</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/words.py"></location>
      <source>Apr</source>
      <translation>abr</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/words.py"></location>
      <source>May</source>
      <translation>may</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/words.py"></location>
      <source>Jun</source>
      <translation>jun</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/words.py"></location>
      <source>Jul</source>
      <translation>jul</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/words.py"></location>
      <source>Aug</source>
      <translation>ago</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/words.py"></location>
      <source>Sep</source>
      <translation>sep</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/words.py"></location>
      <source>Oct</source>
      <translation>oct</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/words.py"></location>
      <source>Nov</source>
      <translation>nov</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/words.py"></location>
      <source>Dec</source>
      <translation>dic</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/words.py"></location>
      <source>You are at the finish.</source>
      <translation>Estás en la meta.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/words.py"></location>
      <source>You are at the start. Open: {directions}.</source>
      <translation>Estás en el inicio. Puedes ir: {directions}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/words.py"></location>
      <source>Dead end. Open: {directions}.</source>
      <translation>Callejón sin salida. Puedes ir: {directions}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/words.py"></location>
      <source>Open: {directions}.</source>
      <translation>Puedes ir: {directions}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/words.py"></location>
      <source>Written here: {letter}.</source>
      <translation>Aquí dice: {letter}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/words.py"></location>
      <source>The finish is one step {direction}.</source>
      <translation>La meta está a un paso, {direction}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/words.py"></location>
      <source>There are two ways. Press up or down to choose.</source>
      <translation>Hay dos caminos. Pulsa arriba o abajo para elegir.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/words.py"></location>
      <source>There are two ways. Press left or right to choose.</source>
      <translation>Hay dos caminos. Pulsa izquierda o derecha para elegir.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/words.py"></location>
      <source>{month} {day}, {year}</source>
      <translation>{day} {month} {year}</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/words.py"></location>
      <source>{game}, extra {number}</source>
      <translation>{game}, extra {number}</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/words.py"></location>
      <source>{time} with {count} hint</source>
      <translation>{time} con {count} pista</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/play/words.py"></location>
      <source>{time} with {count} hints</source>
      <translation>{time} con {count} pistas</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/printing/flow.py"></location>
      <source>Looking for printers…</source>
      <translation>Buscando impresoras…</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/printing/flow.py"></location>
      <source>Sent to {printer}.</source>
      <translation>Enviado a {printer}.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/printing/flow.py"></location>
      <source>Printing…</source>
      <translation>Imprimiendo…</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/printing/flow.py"></location>
      <source>The pages may already be on their way. Check the printer.</source>
      <translation>Puede que las páginas ya se hayan enviado. Revisa la impresora.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/printing/flow.py"></location>
      <location filename="../../mazedesk/ui/printing/system_dialog.py"></location>
      <source>Print</source>
      <translation>Imprimir</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/printing/flow.py"></location>
      <source>You can save the pages as a PDF and print them elsewhere.</source>
      <translation>Puedes guardar las páginas como PDF e imprimirlas en otro lugar.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/printing/flow.py"></location>
      <location filename="../../mazedesk/ui/printing/maze_dialog.py"></location>
      <source>Save as PDF…</source>
      <translation>Guardar como PDF…</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/printing/flow.py"></location>
      <source>Save as PDF</source>
      <translation>Guardar como PDF</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/printing/flow.py"></location>
      <location filename="../../mazedesk/ui/saving.py"></location>
      <location filename="../../mazedesk/ui/sheets/saving.py"></location>
      <source>Saving…</source>
      <translation>Guardando…</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/printing/maze_dialog.py"></location>
      <source>Print preview</source>
      <translation>Vista previa de impresión</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/printing/maze_dialog.py"></location>
      <source>Also print the solution page</source>
      <translation>Imprimir también la solución</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/printing/preview.py"></location>
      <source>Page preview</source>
      <translation>Vista previa de la página</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/printing/preview.py"></location>
      <source>Previous page</source>
      <translation>Página anterior</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/printing/preview.py"></location>
      <source>Next page</source>
      <translation>Página siguiente</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/printing/preview.py"></location>
      <source>Page number</source>
      <translation>Número de página</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/printing/preview.py"></location>
      <source>Page {number} of {count}</source>
      <translation>Página {number} de {count}</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/progress_strip.py"></location>
      <source>Progress</source>
      <translation>Progreso</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/saving.py"></location>
      <source>Save the maze</source>
      <translation>Guardar el laberinto</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/saving.py"></location>
      <source>Saved {name}, with the solution on page 2.</source>
      <translation>Se guardó {name}, con la solución en la página 2.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/saving.py"></location>
      <source>Copied the picture. Paste it into a document.</source>
      <translation>Imagen copiada. Pégala en un documento.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/saving.py"></location>
      <source>{name} already exists. Replace it?</source>
      <translation>{name} ya existe. ¿Quieres reemplazarlo?</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/saving.py"></location>
      <source>Replace</source>
      <translation>Reemplazar</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/screens.py"></location>
      <source>Make</source>
      <translation>Crear</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/screens.py"></location>
      <source>Play</source>
      <translation>Jugar</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/screens.py"></location>
      <source>Worksheets</source>
      <translation>Fichas</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/screens.py"></location>
      <source>Book</source>
      <translation>Libro</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/settings.py"></location>
      <source>Larger</source>
      <translation>Más grande</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/settings.py"></location>
      <source>Largest</source>
      <translation>Máximo</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/settings.py"></location>
      <source>Thin</source>
      <translation>Fino</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/settings.py"></location>
      <source>Thick</source>
      <translation>Grueso</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/settings.py"></location>
      <source>Very thick</source>
      <translation>Muy grueso</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/settings.py"></location>
      <source>Gray, to save ink</source>
      <translation>Gris, para ahorrar tinta</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/settings.py"></location>
      <source>Navy blue</source>
      <translation>Azul marino</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/settings.py"></location>
      <source>Dark green</source>
      <translation>Verde oscuro</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/settings.py"></location>
      <source>Brown</source>
      <translation>Marrón</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/settings.py"></location>
      <source>Orange</source>
      <translation>Naranja</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/settings.py"></location>
      <source>Pink</source>
      <translation>Rosa</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/settings.py"></location>
      <source>Gray</source>
      <translation>Gris</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/settings.py"></location>
      <source>Settings</source>
      <translation>Ajustes</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/settings.py"></location>
      <source>The language changes the next time MazeDesk starts.</source>
      <translation>El idioma cambiará la próxima vez que abras MazeDesk.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/settings.py"></location>
      <source>Reduce motion</source>
      <translation>Reducir el movimiento</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/settings.py"></location>
      <source>On screen</source>
      <translation>En pantalla</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/settings.py"></location>
      <source>Language</source>
      <translation>Idioma</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/settings.py"></location>
      <source>Theme</source>
      <translation>Tema</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/settings.py"></location>
      <source>Text size</source>
      <translation>Tamaño del texto</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/settings.py"></location>
      <source>Walls on screen</source>
      <translation>Grosor de pared en pantalla</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/settings.py"></location>
      <source>On paper and in files</source>
      <translation>En papel y en archivos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/settings.py"></location>
      <source>Wall thickness</source>
      <translation>Grosor de pared</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/settings.py"></location>
      <source>Wall color</source>
      <translation>Color de pared</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/settings.py"></location>
      <source>Solution color</source>
      <translation>Color de la solución</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sharing.py"></location>
      <source>Link copied.</source>
      <translation>Enlace copiado.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/class_panel.py"></location>
      <source>Paste</source>
      <translation>Pegar</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/class_panel.py"></location>
      <source>Paste a class list</source>
      <translation>Pegar una lista de clase</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/class_panel.py"></location>
      <source>Open a class list</source>
      <translation>Abrir una lista de clase</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/class_panel.py"></location>
      <source>Clear the class list</source>
      <translation>Borrar la lista de clase</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/class_panel.py"></location>
      <source>Class list</source>
      <translation>Lista de clase</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/class_panel.py"></location>
      <source>Or type one name per line</source>
      <translation>O escribe un nombre por línea</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/class_panel.py"></location>
      <source>Names as they will be printed</source>
      <translation>Los nombres, tal como se imprimirán</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/class_panel.py"></location>
      <source>Each student gets</source>
      <translation>Cada estudiante recibe</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/class_panel.py"></location>
      <source>With a class list, each student gets a page with their name on it. A column headed “Level” can hold easy, medium, hard, extreme or evil. Names stay on this computer.</source>
      <translation>Con una lista de clase, cada estudiante recibe una página con su nombre. Una columna titulada “Nivel” puede decir fácil, medio, difícil, extremo o diabólico. Los nombres no salen de este equipo.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/class_panel.py"></location>
      <source>Copy the names first, from a spreadsheet or a document.</source>
      <translation>Primero copia los nombres de una hoja de cálculo o de un documento.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/class_panel.py"></location>
      <source>All files</source>
      <translation>Todos los archivos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/class_panel.py"></location>
      <source>One name, as printed</source>
      <translation>Un nombre, tal como se imprime</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/class_panel.py"></location>
      <source>{count} names, as printed</source>
      <translation>{count} nombres, tal como se imprimen</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/saving.py"></location>
      <source>Save the worksheets</source>
      <translation>Guardar las fichas</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/saving.py"></location>
      <source>{name} answers</source>
      <translation>{name} - soluciones</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/saving.py"></location>
      <source>Save the answers</source>
      <translation>Guardar las soluciones</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/saving.py"></location>
      <source>Nothing was saved.</source>
      <translation>No se guardó nada.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/saving.py"></location>
      <source>Save a table of the mazes</source>
      <translation>Guardar una tabla de laberintos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/saving.py"></location>
      <source>CSV table</source>
      <translation>Tabla CSV</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/screen.py"></location>
      <source>Sheet number or code</source>
      <translation>Número o código de ficha</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/screen.py"></location>
      <source>Save a table of the mazes…</source>
      <translation>Guardar una tabla de laberintos…</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/screen.py"></location>
      <source>Making mazes</source>
      <translation>Creando laberintos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/screen.py"></location>
      <source>sheet number</source>
      <translation>número de ficha</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/screen.py"></location>
      <source>Stopped before the mazes were made.</source>
      <translation>Se detuvo antes de crear los laberintos.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/screen.py"></location>
      <source>Copied the link to these worksheets. It holds no names.</source>
      <translation>Se copió el enlace a estas fichas. No contiene nombres.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/settings.py"></location>
      <source>After the puzzles</source>
      <translation>Después de los laberintos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/settings.py"></location>
      <source>In a separate file</source>
      <translation>En un archivo aparte</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/settings.py"></location>
      <source>Only the answers</source>
      <translation>Solo las soluciones</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/settings.py"></location>
      <source>No answers</source>
      <translation>Sin soluciones</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/settings.py"></location>
      <source>A different maze</source>
      <translation>Un laberinto distinto</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/settings.py"></location>
      <source>The same maze</source>
      <translation>El mismo laberinto</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/settings.py"></location>
      <source>Their name as a maze</source>
      <translation>Su nombre hecho laberinto</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/settings_panel.py"></location>
      <source>As on the Make screen</source>
      <translation>Como en la pantalla Crear</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/settings_panel.py"></location>
      <source>Age or difficulty</source>
      <translation>Edad o dificultad</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/settings_panel.py"></location>
      <source>One maze a page</source>
      <translation>Un laberinto por página</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/settings_panel.py"></location>
      <source>{count} mazes a page</source>
      <translation>{count} laberintos por página</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/settings_panel.py"></location>
      <source>One answer a page</source>
      <translation>Una solución por página</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/settings_panel.py"></location>
      <source>{count} answers a page</source>
      <translation>{count} soluciones por página</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/settings_panel.py"></location>
      <source>Answers on a page</source>
      <translation>Soluciones por página</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/settings_panel.py"></location>
      <source>Mazes on a page</source>
      <translation>Laberintos por página</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/settings_panel.py"></location>
      <source>As in the opened code</source>
      <translation>Como en el código que abriste</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/stage.py"></location>
      <source>Make the mazes</source>
      <translation>Crear los laberintos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/stage.py"></location>
      <source>Making the other pages…</source>
      <translation>Creando las demás páginas…</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/stage.py"></location>
      <source>One maze</source>
      <translation>Un laberinto</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/stage.py"></location>
      <source>Narrowest corridor {width:.1f} mm</source>
      <translation>Pasillo más estrecho: {width:.1f} mm</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/stage.py"></location>
      <source>Corridors {width:.1f} mm wide</source>
      <translation>Pasillos de {width:.1f} mm</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/stage.py"></location>
      <source>These corridors are narrow for this age. Try fewer on a page.</source>
      <translation>Estos pasillos son estrechos para esta edad. Prueba con menos por página.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/sheets/stage.py"></location>
      <source>There are {count} more warnings.</source>
      <translation>Hay {count} avisos más.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/theme.py"></location>
      <source>Same as the system</source>
      <translation>Igual que el sistema</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/theme.py"></location>
      <source>Light</source>
      <translation>Claro</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/theme.py"></location>
      <source>Dark</source>
      <translation>Oscuro</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/theme.py"></location>
      <source>High contrast</source>
      <translation>Alto contraste</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/watch/carving.py"></location>
      <source>Done: {count} wall came down.</source>
      <translation>Listo: cayó {count} pared.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/watch/carving.py"></location>
      <source>Done: {count} walls came down.</source>
      <translation>Listo: cayeron {count} paredes.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/watch/carving.py"></location>
      <source>Opening loops: wall {step} of {steps}</source>
      <translation>Abriendo bucles: pared {step} de {steps}</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/watch/carving.py"></location>
      <source>Wall {step} of {steps}</source>
      <translation>Pared {step} de {steps}</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/watch/comparison.py"></location>
      <source>Dead ends: {percent}% of cells</source>
      <translation>Callejones: {percent}% de las casillas</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/watch/comparison.py"></location>
      <source>From left to right:</source>
      <translation>De izquierda a derecha:</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/watch/screen.py"></location>
      <source>The maze being built</source>
      <translation>El laberinto que se está creando</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/watch/screen.py"></location>
      <source>Compare styles</source>
      <translation>Comparar estilos</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/watch/screen.py"></location>
      <source>The same board and maze number, carved in three ways, without loops.</source>
      <translation>El mismo tablero y el mismo número de laberinto, excavados de tres maneras y sin bucles.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/watch/screen.py"></location>
      <source>Back to Make (Esc)</source>
      <translation>Volver a Crear (Esc)</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/watch/screen.py"></location>
      <source>Shaded cells are not carved yet. The dot is where the digging is.</source>
      <translation>Las casillas sombreadas aún no están excavadas. El punto marca dónde se excava.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/watch/theater.py"></location>
      <source>Getting ready…</source>
      <translation>Preparando…</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/watch/transport.py"></location>
      <source>Place in the animation</source>
      <translation>Posición en la animación</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/watch/transport.py"></location>
      <source>To the beginning (Home)</source>
      <translation>Al principio (Inicio)</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/watch/transport.py"></location>
      <source>One step back (←)</source>
      <translation>Un paso atrás (←)</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/watch/transport.py"></location>
      <source>One step forward (→)</source>
      <translation>Un paso adelante (→)</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/watch/transport.py"></location>
      <source>To the end (End)</source>
      <translation>Al final (Fin)</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/watch/transport.py"></location>
      <source>Pause (Space)</source>
      <translation>Pausa (Espacio)</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/watch/transport.py"></location>
      <source>Play (Space)</source>
      <translation>Reproducir (Espacio)</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/watch/transport.py"></location>
      <source>Speed</source>
      <translation>Velocidad</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/watch/transport.py"></location>
      <source>Space plays and pauses. ← and → take one step. ↑ and ↓ change the speed.</source>
      <translation>Espacio reproduce y pausa. ← y → dan un paso. ↑ y ↓ cambian la velocidad.</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/watch/transport.py"></location>
      <source>{count} step a second</source>
      <translation>{count} paso por segundo</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/watch/transport.py"></location>
      <source>{count} steps a second</source>
      <translation>{count} pasos por segundo</translation>
    </message>
    <message>
      <location filename="../../mazedesk/ui/window.py"></location>
      <source>Press Esc to leave full screen.</source>
      <translation>Pulsa Esc para salir de la pantalla completa.</translation>
    </message>
  </context>
</TS>
